// PASSES: canonicalize
// CHECK: return %arg1
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<2xf32>) {
  %t = tensor.insert_slice %p into %x[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %r = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<2xf32>) {
  %t = tensor.insert_slice %p into %x[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %r = tensor.extract_slice %t[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
// CHECK: return %arg0
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<8xf32>) {
  %q = tensor.extract_slice %x[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %t = tensor.insert_slice %p into %x[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %r = tensor.insert_slice %q into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<8xf32>) {
  %q = tensor.extract_slice %x[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %t = tensor.insert_slice %p into %x[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %r = tensor.insert_slice %q into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}
// -----
// CHECK: return %arg1
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<2xf32>) {
  %q = tensor.extract_slice %p[0] [2] [1] : tensor<2xf32> to tensor<2xf32>
  %k = tensor.empty() : tensor<2xf32>
  %r = tensor.insert_slice %q into %k[0] [2] [1] : tensor<2xf32> into tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
// CHECK: return %arg0
func.func @f(%x: tensor<8xf32>, %p: tensor<?xf32>) -> (tensor<8xf32>) {
  %c0 = arith.constant 0 : index
  %r = tensor.insert_slice %p into %x[0] [%c0] [1] : tensor<?xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}
// -----
// CHECK: tensor.extract_slice %arg0[1] [2] [1]
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<2xf32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %q = tensor.extract_slice %t[%c1] [%i] [1] : tensor<?xf32> to tensor<?xf32>
  %r = tensor.cast %q : tensor<?xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
// CHECK: %arg0[%c7]
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<2xf32>) {
  %c7 = arith.constant 7 : index
  %r = tensor.extract_slice %x[%c7] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
// -----
// CHECK: tensor.insert_slice %arg1 into %arg0[1] [2] [1]
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %q = tensor.cast %p : tensor<2xf32> to tensor<?xf32>
  %r = tensor.insert_slice %q into %t[%c1] [%i] [1] : tensor<?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// CHECK: tensor.cast %arg0
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %r = tensor.pad %x low[%c0] high[0] {
  ^bb0(%r0: index):
    tensor.yield %e : f32
  } : tensor<8xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<8xf32>) {
  %r = tensor.pad %x nofold low[0] high[0] {
  ^bb0(%r0: index):
    tensor.yield %e : f32
  } : tensor<8xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<8xf32>) {
  %r = tensor.pad %x low[1] high[-1] {
  ^bb0(%r0: index):
    tensor.yield %e : f32
  } : tensor<8xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}
// -----
// CHECK: tensor.pad %arg0 low[3] high[3]
// CHECK: to tensor<14xf32>
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %q = tensor.pad %t low[%c1] high[0] {
  ^bb0(%q0: index):
    tensor.yield %e : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.pad %q low[2] high[3] {
  ^bb0(%r0: index):
    tensor.yield %e : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// UNCHANGED
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32, %o: f32) -> (tensor<14xf32>) {
  %q = tensor.pad %x low[1] high[0] {
  ^bb0(%q0: index):
    tensor.yield %e : f32
  } : tensor<8xf32> to tensor<9xf32>
  %r = tensor.pad %q low[2] high[3] {
  ^bb0(%r0: index):
    tensor.yield %o : f32
  } : tensor<9xf32> to tensor<14xf32>
  return %r : tensor<14xf32>
}
// -----
// CHECK: tensor<8xf32> to tensor<9xf32>
// CHECK: return %padded
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<9xf32>) {
  %q = tensor.pad %x low[%i] high[0] {
  ^bb0(%q0: index):
    tensor.yield %e : f32
  } : tensor<8xf32> to tensor<?xf32>
  %r = tensor.cast %q : tensor<?xf32> to tensor<9xf32>
  return %r : tensor<9xf32>
}
// -----
// CHECK: tensor.extract_slice %arg0[1, 2] [%arg1, %arg2]
// CHECK: high[%arg2, %arg1]
func.func @f(%x: tensor<9x9xf32>, %m: index, %n: index) -> (tensor<4x4xf32>) {
  %e = arith.constant 0.0 : f32
  %s = tensor.extract_slice %x[1, 0] [%m, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %q = tensor.pad %s low[0, 0] high[%n, 0] {
  ^bb0(%q0: index, %q1: index):
    tensor.yield %e : f32
  } : tensor<?x9xf32> to tensor<4x9xf32>
  %u = tensor.extract_slice %q[0, 2] [4, %n] [1, 1] : tensor<4x9xf32> to tensor<4x?xf32>
  %r = tensor.pad %u low[0, 0] high[0, %m] {
  ^bb0(%r0: index, %r1: index):
    tensor.yield %e : f32
  } : tensor<4x?xf32> to tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
// CHECK: tensor.insert_slice %arg0 into %cst[0] [2] [1] : tensor<2xf32>
func.func @f(%p: tensor<2xf32>, %n: index) -> tensor<8xf32> {
  %x = arith.constant dense<0.0> : tensor<8xf32>
  %q = tensor.cast %p : tensor<2xf32> to tensor<?xf32>
  %r = tensor.insert_slice %q into %x[0] [%n] [1] : tensor<?xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}
