// PASSES: convert-openacc-to-scf
// CHECK: scf.if %arg3
// CHECK-NEXT: acc.enter_data dataOperands
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.create varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data if(%c) dataOperands(%d : memref<f32>)
  return
}

// -----

// UNCHANGED
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.create varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data dataOperands(%d : memref<f32>)
  return
}

// -----

// PASSES: func.func(openacc-legalize-data-values)
// CHECK: "test.use"(%arg0)
// CHECK: "test.use"(%0)
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.data dataOperands(%d : memref<f32>) {
    "test.use"(%m) : (memref<f32>) -> ()
    acc.serial {
      "test.use"(%m) : (memref<f32>) -> ()
      acc.yield
    }
    acc.terminator
  }
  return
}

// -----

// PASSES: func.func(openacc-legalize-data-values{apply-to-acc-data-construct=false})
// UNCHANGED
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.data dataOperands(%d : memref<f32>) {
    "test.use"(%m) : (memref<f32>) -> ()
    acc.serial {
      "test.use"(%m) : (memref<f32>) -> ()
      acc.yield
    }
    acc.terminator
  }
  return
}

// -----

// PASSES: func.func(openacc-legalize-data-values{host-to-device=false})
// CHECK: "test.use"(%arg0)
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.copyin varPtr(%m : memref<f32>) -> memref<f32>
  acc.serial dataOperands(%d : memref<f32>) {
    "test.use"(%d) : (memref<f32>) -> ()
    acc.yield
  }
  return
}
