// PASSES: canonicalize
// CHECK: extract %arg0[0]
// CHECK: arith.addf %0, %arg1 fastmath<nnan>
func.func @f(%v: vector<1xf32>, %s: f32, %m: vector<1xi1>) {
  %r = vector.reduction <add>, %v, %s fastmath<nnan> : vector<1xf32> into f32
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<1xf32>, %s: f32, %m: vector<1xi1>) {
  %r = vector.mask %m { vector.reduction <add>, %v : vector<1xf32> into f32 } : vector<1xi1> -> f32
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<[1]xf32>) {
  %r = vector.reduction <add>, %v : vector<[1]xf32> into f32
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<1xsi32>, %s: si32) {
  %r = vector.reduction <add>, %v, %s : vector<1xsi32> into si32
  "test.use"(%r) : (si32) -> ()
  return
}
// -----
// CHECK: %2 = arith.mulf %arg1, %1
// CHECK: arith.select %0, %2, %arg1
func.func @f(%v: vector<4x1xf32>, %a: vector<4xf32>, %m: vector<4x1xi1>) {
  %r = vector.mask %m { vector.multi_reduction <mul>, %v, %a [1] : vector<4x1xf32> to vector<4xf32> } : vector<4x1xi1> -> vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// CHECK: arith.addf %arg1, %arg0
func.func @f(%v: vector<4xf32>, %a: vector<4xf32>) {
  %r = vector.multi_reduction <add>, %v, %a [] : vector<4xf32> to vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %r = vector.multi_reduction <add>, %v, %s [0] : vector<4xf32> to f32
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// CHECK: %arg0, %arg0, %arg1 :
// CHECK-NOT: addf
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %z = arith.constant 0.0 : f32
  %d = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %v, %v, %z : vector<4xf32>, vector<4xf32> into f32
  %r = arith.addf %s, %d : f32
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %z = arith.constant 0.0 : f32
  %d = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<mul>} %v, %v, %z : vector<4xf32>, vector<4xf32> into f32
  %r = arith.addf %d, %s : f32
  "test.use"(%r) : (f32) -> ()
  return
}
