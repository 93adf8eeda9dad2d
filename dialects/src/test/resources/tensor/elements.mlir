// PASSES: canonicalize
// CHECK: return %c3_i32
func.func @f(%i: index) -> (i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %r = tensor.extract %k[%c1, %c0] : tensor<2x2xi32>
  return %r : i32
}
// -----
// CHECK: tensor.extract
func.func @f() -> (i32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %k = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %r = tensor.extract %k[%c0, %c2] : tensor<2x2xi32>
  return %r : i32
}
// -----
// CHECK: return %c7_i32, %c0_i32
func.func @f() -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant sparse<[[1, 0]], [7]> : tensor<2x2xi32>
  %a = tensor.extract %k[%c1, %c0] : tensor<2x2xi32>
  %b = tensor.extract %k[%c1, %c1] : tensor<2x2xi32>
  return %a, %b : i32, i32
}
// -----
// CHECK: dense<(1.000000e+00,2.000000e+00)>
func.func @f() -> (tensor<2xcomplex<f32>>, complex<f32>) {
  %c1 = arith.constant 1 : index
  %k = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %t = tensor.from_elements %k, %k : tensor<2xcomplex<f32>>
  %r = tensor.extract %t[%c1] : tensor<2xcomplex<f32>>
  return %t, %r : tensor<2xcomplex<f32>>, complex<f32>
}
// -----
// CHECK: return %arg1
func.func @f(%a: f32, %b: f32) -> (f32) {
  %c1 = arith.constant 1 : index
  %t = tensor.from_elements %a, %b : tensor<2xf32>
  %u = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  %r = tensor.extract %u[%c1] : tensor<?xf32>
  return %r : f32
}
// -----
// CHECK: return %arg1
func.func @f(%x: tensor<2xf32>, %e: f32) -> (f32) {
  %i = arith.constant 1 : index
  %t = tensor.insert %e into %x[%i] : tensor<2xf32>
  %r = tensor.extract %t[%i] : tensor<2xf32>
  return %r : f32
}
// -----
// UNCHANGED
func.func @f(%x: tensor<2xf32>, %e: f32, %i: index, %j: index) -> (f32) {
  %t = tensor.insert %e into %x[%i] : tensor<2xf32>
  %r = tensor.extract %t[%j] : tensor<2xf32>
  return %r : f32
}
// -----
// CHECK: tensor.extract %arg0
// CHECK: arith.index_cast %extracted
func.func @f(%x: tensor<2xi32>, %i: index) -> (index) {
  %t = arith.index_cast %x : tensor<2xi32> to tensor<2xindex>
  %r = tensor.extract %t[%i] : tensor<2xindex>
  return %r : index
}
// -----
// CHECK: arith.muli %arg1, %arg1
// CHECK: return %0, %arg0
func.func @f(%n: index, %i: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %t = tensor.generate %n {
  ^bb0(%j: index):
    %q = arith.muli %j, %j : index
    tensor.yield %q : index
  } : tensor<?xindex>
  %r = tensor.extract %t[%i] : tensor<?xindex>
  %d = tensor.dim %t, %c0 : tensor<?xindex>
  return %r, %d : index, index
}
// -----
// UNCHANGED
func.func @f(%m: memref<?xf32>, %i: index) -> (f32) {
  %t = tensor.generate {
  ^bb0(%j: index):
    %q = memref.load %m[%j] : memref<?xf32>
    tensor.yield %q : f32
  } : tensor<4xf32>
  %r = tensor.extract %t[%i] : tensor<4xf32>
  return %r : f32
}
// -----
// CHECK: dense<7> : tensor<3xindex>
// CHECK: return %cst
func.func @f(%i: index, %s: tensor<1xindex>, %at: tensor<3x1xi32>) -> (tensor<3xindex>) {
  %c7 = arith.constant 7 : index
  %t = tensor.splat %c7 : tensor<1000000x1000000xindex>
  %u = tensor.insert %c7 into %t[%i, %i] : tensor<1000000x1000000xindex>
  %a = tensor.collapse_shape %u [[0, 1]] : tensor<1000000x1000000xindex> into tensor<1000000000000xindex>
  %b = tensor.extract_slice %a[%i] [500000000000] [1] : tensor<1000000000000xindex> to tensor<500000000000xindex>
  %d = tensor.reshape %b(%s) : (tensor<500000000000xindex>, tensor<1xindex>) -> tensor<500000000000xindex>
  %r = tensor.gather %d[%at] gather_dims([0]) : (tensor<500000000000xindex>, tensor<3x1xi32>) -> tensor<3xindex>
  return %r : tensor<3xindex>
}
// -----
// CHECK: tensor.insert %c8
func.func @f(%i: index) -> (tensor<2xindex>) {
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %t = tensor.splat %c7 : tensor<2xindex>
  %r = tensor.insert %c8 into %t[%i] : tensor<2xindex>
  return %r : tensor<2xindex>
}
// -----
// CHECK: tensor.splat
func.func @f(%i: index) -> (tensor<?xindex>) {
  %c7 = arith.constant 7 : index
  %r = tensor.splat %c7[%i] : tensor<?xindex>
  return %r : tensor<?xindex>
}
// -----
// CHECK: tensor.insert %arg1 into %arg0
// CHECK: tensor.cast
func.func @f(%x: tensor<2xf32>, %e: f32, %i: index) -> (tensor<?xf32>) {
  %t = tensor.cast %x : tensor<2xf32> to tensor<?xf32>
  %r = tensor.insert %e into %t[%i] : tensor<?xf32>
  return %r : tensor<?xf32>
}
