func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs an extent or an upper bound}}
  %b = acc.bounds lowerbound(%i : i32)
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{cannot come from the clause}}
  %d = acc.present varPtr(%m : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_copy>}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{cannot have the modifier 'zero'}}
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32> {modifiers = #acc<data_clause_modifier zero>}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{one type on the host and on the device}}
  %d = acc.create varPtr(%m : memref<f32>) -> memref<i32>
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs a recipe}}
  %d = acc.private varPtr(%m : memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{is not a recipe for this clause}}
  %d = acc.reduction varPtr(%m : memref<f32>) recipe(@f) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{must come from data clauses}}
  acc.serial dataOperands(%m : memref<f32>) {
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  // expected-error @below {{must come from acc.private}}
  acc.serial private(%d : memref<f32>) {
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{at most three dimensions}}
  acc.kernels num_gangs({%i : i32, %i : i32, %i : i32, %i : i32}) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{both with and without a queue}}
  acc.serial async([#acc.device_type<none>], %i : i32) {
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs an operand or a default}}
  acc.data {
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs a variable}}
  acc.exit_data async
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.present varPtr(%m : memref<f32>) -> memref<f32>
  // expected-error @below {{must come from acc.copyin}}
  acc.enter_data dataOperands(%d : memref<f32>)
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.present varPtr(%m : memref<f32>) -> memref<f32>
  // expected-error @below {{must come from acc.update_device}}
  acc.update dataOperands(%d : memref<f32>)
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.use_device varPtr(%m : memref<f32>) -> memref<f32>
  // expected-error @below {{names a variable twice}}
  acc.host_data dataOperands(%d, %d : memref<f32>, memref<f32>) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.attach varPtr(%m : memref<f32>) -> memref<f32>
  // expected-error @below {{of a 'declare' directive}}
  %t = acc.declare_enter dataOperands(%d : memref<f32>)
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs queues to wait for}}
  acc.wait wait_devnum(%i : i32)
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs a queue, a device number}}
  acc.set
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  acc.serial {
    // expected-error @below {{cannot stand inside a compute construct}}
    acc.init
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{needs one of 'auto'}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<host>]}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{only one of 'auto'}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>], independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{a 'seq' loop cannot have}}
  acc.loop vector control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{must wrap a nest of loops}}
  acc.loop  {
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{cannot have counters}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>], unstructured}
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{into itself}}
  acc.atomic.read %m = %m : memref<f32>, memref<f32>, f32
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{cannot hold i32}}
  acc.atomic.write %m = %i : memref<f32>, i32
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{must yield one f32}}
  acc.atomic.update %m : memref<f32> {
  ^bb0(%x: f32):
    acc.yield %i : i32
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  // expected-error @below {{must hold two atomic ops}}
  acc.atomic.capture {
    acc.atomic.read %n = %m : memref<f32>, memref<f32>, f32
  }
  return
}

// -----

// expected-error @below {{only one of 'gang'}}
acc.routine @r func(@f) gang seq

// -----

// expected-error @below {{'init' region must start}}
acc.private.recipe @r : i32 init {
^bb0(%v: i64):
  acc.yield
}
