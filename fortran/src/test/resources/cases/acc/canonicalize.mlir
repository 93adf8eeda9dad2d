// PASSES: canonicalize
// CHECK: acc.enter_data dataOperands
// CHECK-NOT: acc.exit_data
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %t = arith.constant true
  %no = arith.constant false
  %d = acc.create varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data if(%t) dataOperands(%d : memref<f32>)
  acc.exit_data if(%no) dataOperands(%d : memref<f32>)
  return
}

// -----

// CHECK-NOT: acc.host_data
// CHECK: test.use
// CHECK: acc.host_data dataOperands
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %t = arith.constant true
  %no = arith.constant false
  %d = acc.use_device varPtr(%m : memref<f32>) -> memref<f32>
  acc.host_data if(%no) dataOperands(%d : memref<f32>) {
    "test.use"() : () -> ()
    acc.terminator
  }
  acc.host_data if(%t) dataOperands(%d : memref<f32>) {
    acc.terminator
  }
  return
}

// -----

// CHECK-NOT: acc.atomic.update
// CHECK: acc.atomic.write %arg0 = %arg1
// CHECK-NEXT: return
func.func @f(%m: memref<f32>, %y: f32) {
  acc.atomic.update %m : memref<f32> {
  ^bb0(%x: f32):
    acc.yield %x : f32
  }
  acc.atomic.update %m : memref<f32> {
  ^bb0(%x: f32):
    acc.yield %y : f32
  }
  return
}

// -----

// CHECK: acc.wait(%arg2 : i32)
// CHECK-NEXT: return
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  acc.kernel_environment wait({%i : i32}) {
  }
  acc.kernel_environment async {
  }
  return
}

// -----

// UNCHANGED
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %d = acc.update_device varPtr(%m : memref<f32>) -> memref<f32>
  acc.update if(%c) dataOperands(%d : memref<f32>)
  acc.kernel_environment wait({devnum: %i : i32, %i : i32}) {
  }
  acc.atomic.update %m : memref<f32> {
  ^bb0(%x: f32):
    %y = arith.negf %x : f32
    acc.yield %y : f32
  }
  return
}
