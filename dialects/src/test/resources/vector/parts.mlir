// PASSES: canonicalize
func.func @f(%a: i32, %b: i32, %v: vector<2xi32>) -> i32 {
  %0 = vector.insert %a, %v[0] : i32 into vector<2xi32>
  %1 = vector.insert %b, %0[1] : i32 into vector<2xi32>
  %2 = vector.extract %1[0] : i32 from vector<2xi32>
  return %2 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%a: i32, %i: index, %v: vector<2xi32>) -> i32 {
  %0 = vector.insert %a, %v[%i] : i32 into vector<2xi32>
  %1 = vector.extract %0[0] : i32 from vector<2xi32>
  return %1 : i32
  // UNCHANGED
}
// -----
func.func @f(%m: vector<2x4xi32>) -> vector<2x4xi32> {
  %0 = vector.shape_cast %m : vector<2x4xi32> to vector<8xi32>
  %1 = vector.shape_cast %0 : vector<8xi32> to vector<2x4xi32>
  return %1 : vector<2x4xi32>
  // CHECK: return %arg0
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @+1 {{outside dimension 0}}
  %0 = vector.extract %v[2] : i32 from vector<2xi32>
  return
}
// -----
func.func @f(%a: i32, %m: vector<2x4xi32>) {
  // expected-error @+1 {{holds vector<4xi32>}}
  %0 = vector.insert %a, %m[0] : i32 into vector<2x4xi32>
  return
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @+1 {{the same elements}}
  %0 = vector.shape_cast %v : vector<2xi32> to vector<3xi32>
  return
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @+1 {{not inside dimension 0}}
  %0 = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<2xi32> to vector<2xi32>
  return
}
// -----
func.func @f(%m: vector<2x4xi32>, %v: vector<2xi32>) {
  // expected-error @+1 {{not inside dimension 1}}
  %0 = vector.insert_strided_slice %v, %m {offsets = [0, 3], strides = [1]} : vector<2xi32> into vector<2x4xi32>
  return
}
