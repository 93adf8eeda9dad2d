// PASSES: convert-complex-to-standard,canonicalize
func.func @f() -> f32 {
  %0 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.mul %0, %0 : complex<f32>
  %2 = complex.re %1 : complex<f32>
  return %2 : f32
  // CHECK: constant -3.000000e+00
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [3.0e30 : f32, 3.0e30 : f32] : complex<f32>
  %1 = complex.div %0, %0 : complex<f32>
  %2 = complex.re %1 : complex<f32>
  return %2 : f32
  // CHECK: constant 1.000000e+00
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [3.0 : f32, -4.0 : f32] : complex<f32>
  %1 = complex.abs %0 : complex<f32>
  return %1 : f32
  // CHECK: constant 5.000000e+00
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [-4.0 : f32, 0.0 : f32] : complex<f32>
  %1 = complex.sqrt %0 : complex<f32>
  %2 = complex.im %1 : complex<f32>
  return %2 : f32
  // CHECK: constant 2.000000e+00
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %1 = complex.tanh %0 : complex<f32>
  %2 = complex.re %1 : complex<f32>
  return %2 : f32
  // CHECK: constant 1.08392
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %1 = complex.sin %0 : complex<f32>
  %2 = complex.im %1 : complex<f32>
  return %2 : f32
  // CHECK: constant 0.63496
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %1 = complex.log1p %0 : complex<f32>
  %2 = complex.re %1 : complex<f32>
  return %2 : f32
  // CHECK: constant 0.80471
  // CHECK-NOT: complex
}
// -----
func.func @f() -> f32 {
  %0 = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %1 = complex.exp %0 : complex<f32>
  %2 = complex.im %1 : complex<f32>
  return %2 : f32
  // CHECK: constant 2.28735
  // CHECK-NOT: complex
}
// -----
func.func @f(%w: complex<f32>, %z: complex<f32>) -> complex<f32> {
  %0 = complex.atan2 %z, %w : complex<f32>
  return %0 : complex<f32>
  // CHECK-NOT: complex.atan2
  // CHECK: math.atan2
}
// -----
func.func @f(%w: complex<f32>, %z: complex<f32>) -> i1 {
  %0 = complex.neq %z, %w : complex<f32>
  return %0 : i1
  // CHECK: cmpf une
  // CHECK: cmpf une
  // CHECK: arith.ori
}
// -----
func.func @f(%x: f32, %y: f32) -> complex<f32> {
  %0 = complex.create %x, %y : complex<f32>
  return %0 : complex<f32>
  // UNCHANGED
}
