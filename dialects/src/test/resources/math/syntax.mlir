func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = math.clampf %x to [%y, %y] fastmath<fast> : f32
  return %0 : f32
  // CHECK: %arg0 to [%arg1, %arg1] fastmath<fast> : f32
}
// -----
func.func @f(%a: i32, %x: f32) -> f32 {
  %0 = math.fpowi %x, %a : f32, i32
  return %0 : f32
  // CHECK: %arg1, %arg0 : f32, i32
}
// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{a float}}
  %0 = math.sin %a : i32
  return
}
// -----
func.func @f(%v: vector<2xi32>, %x: f32) {
  // expected-error @+1 {{vector}}
  %0 = math.fpowi %x, %v : f32, vector<2xi32>
  return
}
