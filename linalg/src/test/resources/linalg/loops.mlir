// PASSES: convert-linalg-to-loops
// CHECK: scf.for %[[I:.*]] = %c0 to %c4
// CHECK: scf.for %[[K:.*]] = %c0 to %dim
// CHECK: memref.load %arg0[%[[I]], %[[K]]]
// CHECK: arith.mulf
// CHECK: memref.store %{{.*}}, %arg2[%[[I]]]
func.func @sequential(%a: memref<4x?xf32>, %x: memref<?xf32>, %y: memref<4xf32>) {
  linalg.matvec ins(%a, %x : memref<4x?xf32>, memref<?xf32>) outs(%y : memref<4xf32>)
  return
}

// -----

// CHECK: scf.for %[[I:.*]] = %c0
// CHECK-NEXT: memref.store %[[I]], %arg0[%[[I]]]
func.func @indices(%a: memref<4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  return
}

// -----

// UNCHANGED
func.func @tensors_stay(%v: f32, %w: f32, %a: tensor<4xf32>) -> tensor<4xf32> {
  %f = linalg.fill ins(%v : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  return %f : tensor<4xf32>
}

// -----

// PASSES: convert-linalg-to-parallel-loops
// CHECK: scf.parallel
// CHECK-NEXT: scf.for
func.func @parallel(%a: memref<4x?xf32>, %x: memref<?xf32>, %y: memref<4xf32>) {
  linalg.matvec ins(%a, %x : memref<4x?xf32>, memref<?xf32>) outs(%y : memref<4xf32>)
  return
}

// -----

// PASSES: convert-linalg-to-affine-loops
// CHECK: = 0 to 4
// CHECK: = 0 to %dim
// CHECK: affine.load
// CHECK: affine.store
func.func @affine(%a: memref<4x?xf32>, %x: memref<?xf32>, %y: memref<4xf32>) {
  linalg.matvec ins(%a, %x : memref<4x?xf32>, memref<?xf32>) outs(%y : memref<4xf32>)
  return
}

// -----

// CHECK: memref.alloca
// CHECK: scf.for
// CHECK: memref.store
func.func @size_is_no_symbol(%v: f32, %n: index) {
  scf.for %i = %n to %n step %n {
    %a = memref.alloca(%i) : memref<?xf32>
    linalg.fill ins(%v : f32) outs(%a : memref<?xf32>)
    func.call @use(%a) : (memref<?xf32>) -> ()
  }
  return
}
func.func private @use(memref<?xf32>)
