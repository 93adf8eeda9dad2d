// PASSES: arith-expand
func.func @f(%v: vector<2xi32>) -> vector<2xi32> {
  %0 = arith.ceildivui %v, %v : vector<2xi32>
  return %0 : vector<2xi32>
  // CHECK-NOT: ceildivui
  // CHECK: arith.divui
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.minui %a, %b : i32
  return %0 : i32
  // CHECK: cmpi ult, %arg0, %arg1
  // CHECK: select %0, %arg0, %arg1
}
// -----
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = arith.maximumf %x, %y fastmath<nsz> : f32
  return %0 : f32
  // CHECK-NOT: bitcast
  // CHECK: cmpf uno, %arg1, %arg1
}
// -----
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = arith.minnumf %x, %y : f32
  return %0 : f32
  // CHECK: cmpf uno, %arg0, %arg0
}
// -----
func.func @f(%h: f16, %x: f32) -> f32 {
  %0 = arith.scaling_extf %h, %x : f16, f32 to f32
  return %0 : f32
  // CHECK: truncf %arg1 : f32 to f8E8M0FNU
  // CHECK: arith.mulf
}
// -----
func.func @f(%x: f32, %y: f32) -> f16 {
  %0 = arith.scaling_truncf %x, %y upward : f32, f32 to f16
  return %0 : f16
  // CHECK: arith.divf
  // CHECK: upward : f32 to f16
}
// -----
func.func @f(%x: f32) -> bf16 {
  %0 = arith.truncf %x : f32 to bf16
  return %0 : bf16
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.divsi %a, %b : i32
  return %0 : i32
  // UNCHANGED
}
