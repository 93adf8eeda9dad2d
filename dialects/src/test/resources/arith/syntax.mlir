func.func @f(%a: i32) -> i32 {
  %cm3 = arith.constant -3 : i32
  %0 = arith.addi %cm3, %a overflow<nuw, nsw> : i32
  return %0 : i32
  // CHECK: %c-3_i32 = arith.constant -3 : i32
  // CHECK: overflow<nsw, nuw> : i32
}
// -----
func.func @f(%x: f32) -> f32 {
  %c1_0_f32 = arith.constant 1.0 : f32
  %0 = arith.addf %x, %c1_0_f32 fastmath<nnan,nsz> : f32
  return %0 : f32
  // CHECK: %cst = arith.constant 1.000000e+00 : f32
  // CHECK: fastmath<nnan,nsz>
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.divsi %a, %b exact : i32
  return %0 : i32
  // CHECK: %arg0, %arg1 exact : i32
}
// -----
func.func @f(%x: f32) -> f16 {
  %0 = arith.truncf %x upward fastmath<fast> : f32 to f16
  return %0 : f16
  // CHECK: upward fastmath<fast> : f32 to f16
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0:2 = arith.addui_extended %a, %b : i32, i1
  return %0#0 : i32
  // CHECK: %sum, %overflow =
}
// -----
func.func @f(%i: index) -> index {
  %c4_index = arith.constant 4 : index
  %0:2 = arith.mulsi_extended %i, %c4_index : index
  return %0#1 : index
  // CHECK: %c4 =
  // CHECK: %low, %high =
}
// -----
func.func @f(%v: vector<2xi32>) -> vector<2xi32> {
  %0 = arith.cmpi ult, %v, %v : vector<2xi32>
  %1 = arith.select %0, %v, %v : vector<2xi1>, vector<2xi32>
  return %1 : vector<2xi32>
  // CHECK: : vector<2xi1>, vector<2xi32>
}
// -----
func.func @f() {
  // expected-error @+1 {{must be signless}}
  %0 = arith.constant 1 : si32
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{must be an integer, a float or elements}}
  %0 = arith.constant "a" : i32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{a signless integer}}
  %0 = arith.addi %x, %x : f32
  return
}
// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{to a wider one}}
  %0 = arith.extsi %a : i32 to i32
  return
}
// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{to a narrower one}}
  %0 = arith.trunci %a : i32 to i64
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{to a wider one}}
  %0 = arith.extf %x : f32 to f16
  return
}
// -----
func.func @f(%h: f16) {
  // expected-error @+1 {{to a narrower one}}
  %0 = arith.truncf %h : f16 to bf16
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @+1 {{a signless integer to a float}}
  %0 = arith.sitofp %i : index to f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{a float to a signless integer}}
  %0 = arith.fptoui %x : f32 to index
  return
}
// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{between index and}}
  %0 = arith.index_cast %a : i32 to i64
  return
}
// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{of one width}}
  %0 = arith.bitcast %a : i32 to f64
  return
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @+1 {{shape}}
  %0 = arith.extui %v : vector<2xi32> to vector<3xi64>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{to wider ones}}
  %0 = arith.scaling_extf %x, %x : f32, f32 to f16
  return
}
// -----
func.func @f(%h: f16) {
  // expected-error @+1 {{to narrower ones}}
  %0 = arith.scaling_truncf %h, %h : f16, f16 to f32
  return
}
