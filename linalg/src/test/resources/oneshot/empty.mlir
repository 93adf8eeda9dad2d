// PASSES: eliminate-empty-tensors

// CHECK: [[PART:%.*]] = tensor.extract_slice %arg0[%arg2]
// CHECK: linalg.fill {{.*}} outs([[PART]]
func.func @inserted(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<2xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  %u = tensor.insert_slice %f into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// CHECK: [[AT:%.*]] = arith.addi
// CHECK-NEXT: tensor.extract_slice %arg0[{{ *}}[[AT]]]
// CHECK-NEXT: linalg.fill
func.func @offset_comes_later(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<2xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  %j = arith.addi %i, %i : index
  %u = tensor.insert_slice %f into %t[%j] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// CHECK: linalg.fill {{.*}} outs(%arg0
func.func @copied(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %u = linalg.copy ins(%f : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// UNCHANGED
func.func @offset_is_loaded_later(%t: tensor<4xf32>, %x: f32, %m: memref<index>) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<2xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  %j = memref.load %m[] : memref<index>
  %u = tensor.insert_slice %f into %t[%j] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// The offset may be out of bounds unless the condition holds.
// UNCHANGED
func.func @guarded(%t: tensor<4xf32>, %x: f32, %i: index, %c: i1) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<2xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  %r = scf.if %c -> tensor<4xf32> {
    %u = tensor.insert_slice %f into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
    scf.yield %u : tensor<4xf32>
  } else {
    scf.yield %t : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// -----

// PASSES: empty-tensor-to-alloc-tensor

// CHECK: bufferization.alloc_tensor(%arg0) : tensor<?xf32>
func.func @allocated(%n: index) -> tensor<?xf32> {
  %e = tensor.empty(%n) : tensor<?xf32>
  return %e : tensor<?xf32>
}
