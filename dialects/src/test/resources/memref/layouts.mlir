// PASSES: normalize-memrefs
#tiled = affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>
// CHECK: @read(%arg0: memref<?x?xf32>
// CHECK: affine.load %arg0[1, 2]
func.func @read(%m: memref<?xf32, #tiled>) -> f32 {
  %v = affine.load %m[6] : memref<?xf32, #tiled>
  return %v : f32
}
func.func @make(%n: index) -> f32 {
  // CHECK: memref.alloc(%0, %1) : memref<?x?xf32>
  %m = memref.alloc(%n) : memref<?xf32, #tiled>
  %v = call @read(%m) : (memref<?xf32, #tiled>) -> f32
  return %v : f32
}
// -----
// UNCHANGED
!strided = memref<4xf32, strided<[2]>>
func.func @escapes(%m: !strided) {
  "my.use"(%m) : (!strided) -> ()
  return
}
func.func private @referenced(!strided)
func.func @make() {
  %m = memref.alloc() : !strided
  call @escapes(%m) : (!strided) -> ()
  %f = constant @referenced : (!strided) -> ()
  return
}
// -----
// PASSES: fold-memref-alias-ops
func.func @row(%m: memref<8x8xf32>, %i: index) -> vector<4xf32> {
  // CHECK: vector.load %arg0[%c3, %arg1]
  %row = memref.subview %m[3, 0] [1, 8] [1, 1] : memref<8x8xf32> to memref<8xf32, strided<[1], offset: 24>>
  %v = vector.load %row[%i] : memref<8xf32, strided<[1], offset: 24>>, vector<4xf32>
  return %v : vector<4xf32>
}
// -----
// UNCHANGED
func.func @may_cross_rows(%m: memref<8x8xf32>, %i: index) -> vector<4xf32> {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<8x8xf32> into memref<64xf32>
  %v = vector.load %flat[%i] : memref<64xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
