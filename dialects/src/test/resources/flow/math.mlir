// PASSES: math-uplift-to-fma
func.func @both_must_allow_it(%a: f32, %b: f32) -> (f32, f32) {
  // CHECK: math.fma %arg0, %arg0, %arg1 fastmath<contract>
  // CHECK-NEXT: arith.addf
  %p = arith.mulf %a, %a fastmath<fast> : f32
  %fused = arith.addf %b, %p fastmath<contract> : f32
  %strict = arith.addf %b, %p : f32
  return %fused, %strict : f32, f32
}
// -----
// PASSES: math-expand-ops{ops=fpowi,tan}
func.func @only_the_named(%x: f32) -> f32 {
  // CHECK: %0 = arith.mulf %arg0, %arg0
  // CHECK-NEXT: %1 = arith.mulf %0, %arg0
  // CHECK-NEXT: arith.divf %cst, %1
  // CHECK-NEXT: math.tanh
  %n = arith.constant -3 : i32
  %p = math.fpowi %x, %n : f32, i32
  %t = math.tanh %p : f32
  return %t : f32
}
// -----
// PASSES: math-expand-ops
// UNCHANGED
func.func @no_constant_has_this_shape(%x: tensor<?xf32>) -> tensor<?xf32> {
  %r = math.tanh %x : tensor<?xf32>
  return %r : tensor<?xf32>
}
