// PASSES: lower-openacc
// An independent loop is shared.
// CHECK-NOT: acc.
// CHECK: scf.parallel
// CHECK-NOT: acc.
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %a[%i] : memref<?xindex>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// A seq loop is not.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %a[%i] : memref<?xindex>
      acc.yield
    } attributes {seq = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// Nor is a loop of a serial construct.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.serial {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %a[%i] : memref<?xindex>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// An auto loop whose iterations have an element each.
// CHECK-NOT: acc.
// CHECK: scf.parallel
// CHECK-NOT: acc.
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %a[%i] : memref<?xindex>
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// An auto loop that reads what an earlier iteration wrote.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      %j = arith.subi %i, %c1 : index
      %x = memref.load %a[%j] : memref<?xindex>
      memref.store %x, %a[%i] : memref<?xindex>
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// An auto loop that writes memory which may have another name.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %p[%i] : memref<?xindex>
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// A scalar that each iteration sets first.
// CHECK-NOT: acc.
// CHECK: scf.parallel
// CHECK-NOT: acc.
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %t[] : memref<index>
      %x = memref.load %t[] : memref<index>
      memref.store %x, %a[%i] : memref<?xindex>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// A scalar that carries a value.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      %x = memref.load %t[] : memref<index>
      %y = arith.addi %x, %i : index
      memref.store %y, %t[] : memref<index>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// All iterations write one element.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      memref.store %i, %a[%c0] : memref<?xindex>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// Printing keeps its order.
// CHECK-NOT: scf.parallel
// CHECK: scf.for
// CHECK-NOT: scf.parallel
func.func @f(%n: index, %p: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xindex>
  %t = memref.alloca() : memref<index>
  acc.parallel {
    acc.loop control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {
      vector.print %i : index
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// Data directives leave nothing.
// CHECK: func.func
// CHECK-NEXT: "test.use"(%arg0) :
// CHECK-NEXT: return
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data async dataOperands(%d : memref<f32>)
  acc.wait
  acc.data dataOperands(%d : memref<f32>) {
    "test.use"(%d) {acc.var_name = #acc.var_name<"m">} : (memref<f32>) -> ()
    acc.terminator
  }
  return
}

// -----

// A real max starts at minus infinity, and another name of the variable means its copy too.
// CHECK: %[[COPY:.*]] = fir.alloca f32
// CHECK: arith.constant 0xFF800000
// CHECK: "test.use"(%[[COPY]])
acc.reduction.recipe @max : !fir.ref<f32> reduction_operator <max> init {
^bb0(%v: !fir.ref<f32>):
  %copy = fir.alloca f32
  %start = arith.constant -1.401300e-45 : f32
  fir.store %start to %copy : !fir.ref<f32>
  acc.yield %copy : !fir.ref<f32>
} combiner {
^bb0(%a: !fir.ref<f32>, %b: !fir.ref<f32>):
  acc.yield %a : !fir.ref<f32>
}
func.func @f(%v: !fir.ref<f32>) {
  %other = fir.declare %v {uniq_name = "v"} : (!fir.ref<f32>) -> !fir.ref<f32>
  %r = acc.reduction varPtr(%v : !fir.ref<f32>) recipe(@max) -> !fir.ref<f32>
  acc.serial reduction(%r : !fir.ref<f32>) {
    "test.use"(%other) : (!fir.ref<f32>) -> ()
    acc.yield
  }
  return
}

// -----

// A loop written with branches gets its counter back, and is shared. A combiner need not yield.
// CHECK: scf.parallel
// CHECK-NOT: acc.
acc.private.recipe @own : !fir.ref<i32> init {
^bb0(%v: !fir.ref<i32>):
  %copy = fir.alloca i32
  acc.yield %copy : !fir.ref<i32>
}
acc.reduction.recipe @any : !fir.ref<i32> reduction_operator <ior> init {
^bb0(%v: !fir.ref<i32>):
  %copy = fir.alloca i32
  acc.yield %copy : !fir.ref<i32>
} combiner {
^bb0(%a: !fir.ref<i32>, %b: !fir.ref<i32>):
  acc.terminator
}
func.func @f(%v: !fir.ref<i32>, %w: !fir.ref<i32>, %n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  acc.parallel {
    %i = acc.private varPtr(%v : !fir.ref<i32>) recipe(@own) -> !fir.ref<i32>
    %r = acc.reduction varPtr(%w : !fir.ref<i32>) recipe(@any) -> !fir.ref<i32>
    acc.loop private(%i : !fir.ref<i32>) reduction(%r : !fir.ref<i32>) {
      %trips = fir.alloca i32
      fir.store %n to %trips : !fir.ref<i32>
      fir.store %c1 to %i : !fir.ref<i32>
      cf.br ^test
    ^test:
      %left = fir.load %trips : !fir.ref<i32>
      %more = arith.cmpi sgt, %left, %c0 : i32
      cf.cond_br %more, ^body, ^end
    ^body:
      %0 = fir.load %trips : !fir.ref<i32>
      %1 = arith.subi %0, %c1 : i32
      fir.store %1 to %trips : !fir.ref<i32>
      %2 = fir.load %i : !fir.ref<i32>
      %3 = arith.addi %2, %c1 : i32
      fir.store %3 to %i : !fir.ref<i32>
      cf.br ^test
    ^end:
      acc.yield
    } attributes {independent = [#acc.device_type<none>], unstructured}
    acc.yield
  }
  return
}
