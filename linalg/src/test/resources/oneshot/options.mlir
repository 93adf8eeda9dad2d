// PASSES: one-shot-bufferize{bufferize-function-boundaries}

// CHECK: (%arg0: memref<4xf32, strided<[?], offset: ?>>) -> memref<2xf32, strided<[?], offset: ?>>
func.func @any_layout(%t: tensor<4xf32>) -> tensor<2xf32> {
  %s = tensor.extract_slice %t[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return %s : tensor<2xf32>
}

// -----

// PASSES: one-shot-bufferize{bufferize-function-boundaries test-analysis-only print-conflicts}

// CHECK: bufferization.access = "read"
// CHECK: tensor.insert {{.*}}CONFL-WRITE: 1{{.*}}["none", "false", "none"]
// CHECK: return {{.*}}__equivalent_func_args__ = [0, -1]
func.func @marks(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %t, %u : tensor<4xf32>, tensor<4xf32>
}

// -----

// PASSES: one-shot-bufferize{bufferize-function-boundaries copy-before-write buffer-alignment=16}

// CHECK: memref.alloc() {alignment = 16 : i64}
// CHECK-NEXT: memref.copy
func.func @always_copies(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// PASSES: one-shot-bufferize{dialect-filter=tensor}

// CHECK: [[MAPPED:%.*]] = linalg.map outs({{.*}} : tensor<4xf32>)
// CHECK: bufferization.to_buffer [[MAPPED]]
// CHECK: memref.load
func.func @other_dialects_stay(%x: f32, %i: index) -> f32 {
  %t = tensor.splat %x : tensor<4xf32>
  %e = tensor.extract %t[%i] : tensor<4xf32>
  return %e : f32
}

// -----

// PASSES: one-shot-bufferize

// CHECK: cf.br ^bb1(%arg0 : tensor<4xf32>)
func.func @blocks_keep_tensors(%t: tensor<4xf32>) -> tensor<4xf32> {
  cf.br ^next(%t : tensor<4xf32>)
^next(%u: tensor<4xf32>):
  return %u : tensor<4xf32>
}

// -----

// CHECK-NOT: memref.alloc
// CHECK: return
func.func @unranked(%t: tensor<*xf32>) -> tensor<*xf32> {
  %u = tensor.cast %t : tensor<*xf32> to tensor<*xf32>
  return %u : tensor<*xf32>
}

// -----

// PASSES: one-shot-bufferize{use-encoding-for-memory-space}

// CHECK: memref.alloc() {{.*}} memref<4xf32, 3>
func.func @space() -> tensor<4xf32, 3> {
  %t = bufferization.alloc_tensor() : tensor<4xf32, 3>
  return %t : tensor<4xf32, 3>
}

// -----

// PASSES: drop-equivalent-buffer-results

// CHECK: @inner(%arg0: memref<4xf32>) {
// CHECK: @outer(%arg0: memref<4xf32>) -> memref<4xf32>
// CHECK-NEXT: call @inner(%arg0) : (memref<4xf32>) -> ()
// CHECK-NEXT: return %arg0
func.func private @inner(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}
func.func @outer(%m: memref<4xf32>) -> memref<4xf32> {
  %r = call @inner(%m) : (memref<4xf32>) -> memref<4xf32>
  return %r : memref<4xf32>
}

// -----

// PASSES: one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}
// CHECK: %[[PART:.*]] = memref.subview
// CHECK: memref.copy %[[PART]], %[[COPY:[a-z_0-9]*]]
// CHECK: return %[[COPY]]
func.func @rows_with_gaps(%t: tensor<?x?xf32>, %n: index) -> tensor<?x?xf32> {
  %s = tensor.extract_slice %t[0, 0] [%n, %n] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
  return %s : tensor<?x?xf32>
}

// -----

// PASSES: one-shot-bufferize{bufferize-function-boundaries test-analysis-only dump-alias-sets}

// CHECK: __bbarg_alias_set_attr__ = {{.*}}["%inserted", "%arg0"]
// CHECK-NEXT: __opresult_alias_set_attr__ = {{.*}}["%inserted", "%arg0"]
func.func @sets(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}
