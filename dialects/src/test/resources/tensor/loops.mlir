// PASSES: canonicalize
// CHECK: = %arg0) -> (tensor<8xf32>)
// CHECK: tensor.cast %0
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.for %j = %c0 to %i step %c1 iter_args(%a = %t) -> tensor<?xf32> {
    %b = tensor.insert_slice %p into %a[%j] [2] [1] : tensor<2xf32> into tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
// -----
// CHECK: = %cast) -> (tensor<?xf32>)
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.for %j = %c0 to %i step %c1 iter_args(%a = %t) -> tensor<?xf32> {
    %b = tensor.concat dim(0) %a, %p : (tensor<?xf32>, tensor<2xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
// -----
// CHECK: = %arg0) -> (tensor<8xf32>)
// CHECK: [2] [1] : tensor<2xf32> into tensor<8xf32>
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.forall (%j) in (4) shared_outs(%a = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %a[%j] [2] [%c1] : tensor<2xf32> into tensor<?xf32>
    }
  }
  return %r : tensor<?xf32>
}
// -----
// CHECK: return %c8
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.forall (%j) in (4) shared_outs(%a = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %a[%j] [2] [%c1] : tensor<2xf32> into tensor<?xf32>
    }
  }
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}
// -----
// CHECK: tensor.insert_slice %arg1 into %arg0[0] [2] [1]
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.forall (%j) in (1) shared_outs(%a = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %a[%j] [2] [%c1] : tensor<2xf32> into tensor<?xf32>
    }
  }
  return %r : tensor<?xf32>
}
// -----
// PASSES: scf-for-loop-canonicalization
// CHECK: return %c8
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.for %j = %c0 to %i step %c1 iter_args(%a = %t) -> tensor<?xf32> {
    %b = tensor.insert_slice %p into %a[%j] [2] [1] : tensor<2xf32> into tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}
// -----
// CHECK: tensor.dim %0
func.func @f(%x: tensor<8xf32>, %p: tensor<2xf32>, %i: index, %e: f32) -> (index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = scf.for %j = %c0 to %i step %c1 iter_args(%a = %t) -> tensor<?xf32> {
    %b = tensor.concat dim(0) %a, %p : (tensor<?xf32>, tensor<2xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  %d = tensor.dim %r, %c0 : tensor<?xf32>
  return %d : index
}
// -----
// PASSES: int-range-optimizations
// CHECK: return %true, %0
func.func @f(%x: tensor<3x5xf32>, %i: index) -> (i1, i1) {
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %d = tensor.dim %x, %i : tensor<3x5xf32>
  %a = arith.cmpi slt, %d, %c6 : index
  %b = arith.cmpi slt, %d, %c4 : index
  return %a, %b : i1, i1
}
