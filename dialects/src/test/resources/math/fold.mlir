// PASSES: canonicalize
func.func @f() -> f32 {
  %c2_25_f32 = arith.constant 2.25 : f32
  %0 = math.sqrt %c2_25_f32 : f32
  return %0 : f32
  // CHECK: constant 1.500000e+00
  // CHECK-NOT: math
}
// -----
func.func @f() -> f32 {
  %cm1_0_f32 = arith.constant -1.0 : f32
  %0 = math.sqrt %cm1_0_f32 : f32
  return %0 : f32
  // UNCHANGED
}
// -----
func.func @f() -> f16 {
  %c1_0_f16 = arith.constant 1.0 : f16
  %0 = math.exp %c1_0_f16 : f16
  return %0 : f16
  // UNCHANGED
}
// -----
func.func @f() -> f64 {
  %c0_125_f64 = arith.constant 0.125 : f64
  %0 = math.log2 %c0_125_f64 : f64
  return %0 : f64
  // CHECK: constant -3.000000e+00
}
// -----
func.func @f() -> f64 {
  %c0_5_f64 = arith.constant 0.5 : f64
  %0 = math.erf %c0_5_f64 : f64
  return %0 : f64
  // CHECK: constant 0.5204998778130465
}
// -----
func.func @f() -> f64 {
  %c5_0_f64 = arith.constant 5.0 : f64
  %0 = math.erfc %c5_0_f64 : f64
  return %0 : f64
  // CHECK: constant 1.537459794428034
}
// -----
func.func @f() -> f32 {
  %c1_0_f32 = arith.constant 1.0 : f32
  %0 = math.asinh %c1_0_f32 : f32
  return %0 : f32
  // CHECK: constant 0.881373
}
// -----
func.func @f() -> f32 {
  %c2_0_f32 = arith.constant 2.0 : f32
  %0 = math.acosh %c2_0_f32 : f32
  return %0 : f32
  // CHECK: constant 1.316957
}
// -----
func.func @f() -> f32 {
  %c0_5_f32 = arith.constant 0.5 : f32
  %0 = math.atanh %c0_5_f32 : f32
  return %0 : f32
  // CHECK: constant 0.549306
}
// -----
func.func @f() -> f32 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %0 = math.atan2 %c0_0_f32, %c0_0_f32 : f32
  return %0 : f32
  // CHECK: constant 0.000000e+00
  // CHECK-NOT: math
}
// -----
func.func @f() -> f32 {
  %c1_0_f32 = arith.constant 1.0 : f32
  %c0x7FC00000_f32 = arith.constant 0x7FC00000 : f32
  %0 = math.powf %c1_0_f32, %c0x7FC00000_f32 : f32
  return %0 : f32
  // CHECK: constant 1.000000e+00
  // CHECK-NOT: math
}
// -----
func.func @f() -> f32 {
  %cm2_5_f32 = arith.constant -2.5 : f32
  %0 = math.round %cm2_5_f32 : f32
  return %0 : f32
  // CHECK: constant -3.000000e+00
}
// -----
func.func @f() -> f32 {
  %cm2_5_f32 = arith.constant -2.5 : f32
  %0 = math.roundeven %cm2_5_f32 : f32
  return %0 : f32
  // CHECK: constant -2.000000e+00
}
// -----
func.func @f() -> f16 {
  %c2_0_f16 = arith.constant 2.0 : f16
  %cm0_0_f16 = arith.constant -0.0 : f16
  %0 = math.copysign %c2_0_f16, %cm0_0_f16 : f16
  return %0 : f16
  // CHECK: constant -2.000000e+00
}
// -----
func.func @f() -> i32 {
  %cm3 = arith.constant -3 : i32
  %c3 = arith.constant 3 : i32
  %0 = math.ipowi %cm3, %c3 : i32
  return %0 : i32
  // CHECK: return %c-27_i32
}
// -----
func.func @f() -> i32 {
  %cm1 = arith.constant -1 : i32
  %cm3 = arith.constant -3 : i32
  %0 = math.ipowi %cm1, %cm3 : i32
  return %0 : i32
  // CHECK: return %c-1_i32
}
// -----
func.func @f() -> i32 {
  %c0 = arith.constant 0 : i32
  %cm1 = arith.constant -1 : i32
  %0 = math.ipowi %c0, %cm1 : i32
  return %0 : i32
  // CHECK: math.ipowi
}
// -----
func.func @f() -> i32 {
  %c1 = arith.constant 1 : i32
  %0 = math.ctlz %c1 : i32
  return %0 : i32
  // CHECK: return %c31_i32
}
// -----
func.func @f() -> i1 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %0 = math.isnormal %c0_0_f32 : f32
  return %0 : i1
  // CHECK: return %false
}
// -----
func.func @f(%x: f32) -> i1 {
  %0 = math.isnan %x : f32
  return %0 : i1
  // UNCHANGED
}
