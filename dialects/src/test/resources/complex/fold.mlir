// PASSES: canonicalize
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = complex.create %x, %y : complex<f32>
  %1 = complex.im %0 : complex<f32>
  return %1 : f32
  // CHECK: return %arg1
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.re %z : complex<f32>
  %1 = complex.im %z : complex<f32>
  %2 = complex.create %0, %1 : complex<f32>
  return %2 : complex<f32>
  // CHECK: return %arg0
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.re %z : complex<f32>
  %1 = complex.im %z : complex<f32>
  %2 = complex.create %1, %0 : complex<f32>
  return %2 : complex<f32>
  // UNCHANGED
}
// -----
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = complex.create %x, %y : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.re %1 : complex<f32>
  return %2 : f32
  // CHECK: arith.negf %arg0
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.conj %z : complex<f32>
  %1 = complex.conj %0 : complex<f32>
  return %1 : complex<f32>
  // CHECK: return %arg0
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %1 = complex.mul %z, %0 : complex<f32>
  return %1 : complex<f32>
  // CHECK: return %arg0
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %1 = complex.sub %z, %0 : complex<f32>
  return %1 : complex<f32>
  // CHECK: return %arg0
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %1 = complex.add %z, %0 : complex<f32>
  return %1 : complex<f32>
  // UNCHANGED
}
// -----
func.func @f(%w: complex<f32>, %z: complex<f32>) -> complex<f32> {
  %0 = complex.sub %z, %w : complex<f32>
  %1 = complex.add %0, %w : complex<f32>
  return %1 : complex<f32>
  // UNCHANGED
}
// -----
func.func @f(%w: complex<f32>, %z: complex<f32>) -> complex<f32> {
  %0 = complex.sub %z, %w fastmath<reassoc> : complex<f32>
  %1 = complex.add %0, %w fastmath<reassoc> : complex<f32>
  return %1 : complex<f32>
  // CHECK: return %arg1
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.exp %z : complex<f32>
  %1 = complex.log %0 : complex<f32>
  return %1 : complex<f32>
  // UNCHANGED
}
// -----
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.exp %z fastmath<fast> : complex<f32>
  %1 = complex.log %0 fastmath<fast> : complex<f32>
  return %1 : complex<f32>
  // CHECK: return %arg0
}
// -----
func.func @f(%l: i64) -> f64 {
  %0 = complex.bitcast %l : i64 to complex<f32>
  %1 = complex.bitcast %0 : complex<f32> to f64
  return %1 : f64
  // CHECK: arith.bitcast %arg0 : i64 to f64
}
// -----
func.func @f(%z: complex<f32>) -> complex<i32> {
  %0 = complex.bitcast %z : complex<f32> to i64
  %1 = complex.bitcast %0 : i64 to complex<i32>
  return %1 : complex<i32>
  // UNCHANGED
}
// -----
func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{of its width}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{the two parts}}
  %0 = complex.constant [1.0 : f32, 0.0 : f64] : complex<f32>
  return
}
