// CHECK: %0 = tensor.bitcast
// CHECK: %cast = tensor.cast
// CHECK: %concat = tensor.concat
// CHECK: %dim = tensor.dim
// CHECK: %rank = tensor.rank
// CHECK: %1 = tensor.empty
// CHECK: %extracted = tensor.extract
// CHECK: %inserted = tensor.insert
// CHECK: %extracted_slice = tensor.extract_slice
// CHECK: %inserted_slice = tensor.insert_slice
// CHECK: %from_elements = tensor.from_elements
// CHECK: %gather = tensor.gather
// CHECK: %scatter = tensor.scatter
// CHECK: %reshape = tensor.reshape
// CHECK: %expanded = tensor.expand_shape
// CHECK: %collapsed = tensor.collapse_shape
// CHECK: %splat = tensor.splat
// CHECK: %generated = tensor.generate
// CHECK: %padded = tensor.pad
func.func @f(%x: tensor<4x6xf32>, %e: f32, %i: index, %at: tensor<3x1xi32>, %s: tensor<1xi64>) {
  %0 = tensor.bitcast %x : tensor<4x6xf32> to tensor<4x?xui32>
  %1 = tensor.cast %x : tensor<4x6xf32> to tensor<*xf32>
  %2 = tensor.concat dim(1) %x, %x : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x12xf32>
  %3 = tensor.dim %1, %i : tensor<*xf32>
  %4 = tensor.rank %1 : tensor<*xf32>
  %5 = tensor.empty(%i) : tensor<?x2xf32>
  %6 = tensor.extract %x[%i, %i] : tensor<4x6xf32>
  %7 = tensor.insert %e into %x[%i, %i] : tensor<4x6xf32>
  %8 = tensor.extract_slice %x[%i, 0] [1, 3] [1, 2] : tensor<4x6xf32> to tensor<3xf32>
  %9 = tensor.insert_slice %8 into %x[0, %i] [3, 1] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
  %10 = tensor.from_elements %e, %6 : tensor<2x1xf32>
  %11 = tensor.gather %x[%at] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xi32>) -> tensor<3x6xf32>
  %12 = tensor.scatter %11 into %x[%at] scatter_dims([0]) unique : (tensor<3x6xf32>, tensor<4x6xf32>, tensor<3x1xi32>) -> tensor<4x6xf32>
  %13 = tensor.reshape %x(%s) : (tensor<4x6xf32>, tensor<1xi64>) -> tensor<24xf32>
  %14 = tensor.expand_shape %13 [[0, 1]] output_shape [3, 8] : tensor<24xf32> into tensor<3x8xf32>
  %15 = tensor.collapse_shape %x [[0, 1]] : tensor<4x6xf32> into tensor<24xf32>
  %16 = tensor.splat %e[%i] : tensor<?xf32>
  %17 = tensor.generate %i {
  ^bb0(%j: index):
    tensor.yield %j : index
  } : tensor<?xindex>
  %p = tensor.pad %x nofold low[1, %i] high[2, 0] {
  ^bb0(%p0: index, %p1: index):
    tensor.yield %e : f32
  } : tensor<4x6xf32> to tensor<7x?xf32>
  return
}
// -----
// CHECK: scf.forall (%arg0) in (4)
func.func @f() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.forall (%i) = (%c0) to (4) step (%c1) {}
  return
}
