// PASSES: canonicalize
// CHECK: ub.poison
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %c = arith.constant -1 : index
  %r = vector.extract %v[%c] : f32 from vector<4xf32>
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %c4 = arith.constant 4 : index
  %r = vector.insert %s, %v[%c4] : f32 into vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// CHECK: from_elements %arg1, %arg0
func.func @f(%a: f32, %b: f32, %v: vector<2xf32>) {
  %0 = vector.insert %a, %v[1] : f32 into vector<2xf32>
  %r = vector.insert %b, %0[0] : f32 into vector<2xf32>
  "test.use"(%r) : (vector<2xf32>) -> ()
  return
}
// -----
// CHECK: extract %arg0[1] :
// CHECK: shape_cast
func.func @f(%v: vector<2x2xf32>) {
  %0 = vector.extract %v[1, 0] : f32 from vector<2x2xf32>
  %1 = vector.extract %v[1, 1] : f32 from vector<2x2xf32>
  %r = vector.from_elements %0, %1 : vector<2x1xf32>
  "test.use"(%r) : (vector<2x1xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<2x2xf32>) {
  %0 = vector.extract %v[0, 1] : f32 from vector<2x2xf32>
  %1 = vector.extract %v[1, 0] : f32 from vector<2x2xf32>
  %r = vector.from_elements %0, %1 : vector<2xf32>
  "test.use"(%r) : (vector<2xf32>) -> ()
  return
}
// -----
// CHECK: interleave %arg0, %arg1
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  %r = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// CHECK: broadcast %arg1
func.func @f(%a: vector<f32>, %b: vector<f32>) {
  %r = vector.shuffle %a, %b [1] : vector<f32>, vector<f32>
  "test.use"(%r) : (vector<1xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<2x1xf32>) {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<2x6xf32>
  %r = vector.shape_cast %0 : vector<2x6xf32> to vector<3x2x2xf32>
  "test.use"(%r) : (vector<3x2x2xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<2xf32>) {
  %0 = vector.broadcast %v : vector<2xf32> to vector<2x2xf32>
  %r = vector.transpose %0, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  "test.use"(%r) : (vector<2x2xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%a: vector<2xf32>, %v: vector<4xf32>) {
  %0 = vector.insert_strided_slice %a, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %r = vector.extract_strided_slice %0 {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  "test.use"(%r) : (vector<2xf32>) -> ()
  return
}
// -----
// CHECK: dense<16843009>
func.func @f() {
  %c = arith.constant dense<1> : vector<8xi8>
  %r = vector.bitcast %c : vector<8xi8> to vector<2xi32>
  "test.use"(%r) : (vector<2xi32>) -> ()
  return
}
// -----
// CHECK: "test.use"(%arg0)
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %0 = vector.bitcast %v : vector<4xf32> to vector<8xf16>
  %r = vector.bitcast %0 : vector<8xf16> to vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<2x4xf32>) {
  %0 = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %r = vector.extract %0[3, 1] : vector<1xf32> from vector<4x2xf32>
  "test.use"(%r) : (vector<1xf32>) -> ()
  return
}
