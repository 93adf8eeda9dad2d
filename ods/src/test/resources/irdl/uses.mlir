// CHECK: {within = #geo.span<3 : i64, "m">} : (!geo.pair<f32, f32>, f32)
func.func @f(%p: !geo.pair<f32, f32>, %k: f32, %o: !geo.origin) {
  %0 = "geo.scale"(%p, %k) {within = #geo.span<3, "m">} : (!geo.pair<f32, f32>, f32) -> !geo.pair<f32, f32>
  return
}
// -----
func.func @f(%p: !geo.pair<f32, f32>) {
  %0 = "geo.scale"(%p) {within = #geo.span<3, "m">} : (!geo.pair<f32, f32>) -> !geo.pair<f32, f32>
  return
}
// -----
func.func @f(%p: !geo.pair<f32, f32>, %k: f64) {
  // expected-error @below {{operand 'by' needs f32 again, not f64}}
  %0 = "geo.scale"(%p, %k) {within = #geo.span<3, "m">} : (!geo.pair<f32, f32>, f64) -> !geo.pair<f32, f32>
  return
}
// -----
func.func @f(%p: !geo.pair<i8, i8>) {
  // expected-error @below {{needs a !builtin.f32 or f64, not i8}}
  %0 = "geo.scale"(%p) {within = #geo.span<3, "m">} : (!geo.pair<i8, i8>) -> !geo.pair<i8, i8>
  return
}
// -----
func.func @f(%p: !geo.pair<f32, f32>, %k: f32) {
  // expected-error @below {{'by' cannot hold 2 operands}}
  %0 = "geo.scale"(%p, %k, %k) {within = #geo.span<3, "m">} : (!geo.pair<f32, f32>, f32, f32) -> !geo.pair<f32, f32>
  return
}
// -----
func.func @f(%p: !geo.pair<f32, f32>) {
  // expected-error @below {{needs the attribute 'within'}}
  %0 = "geo.scale"(%p) : (!geo.pair<f32, f32>) -> !geo.pair<f32, f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{parameter 'unit' needs "m"}}
  "x.y"() {a = #geo.span<3, "ft">} : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @below {{has 2 parameter(s), not 1}}
  "x.y"() : () -> !geo.pair<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{geo.turn}}
  "geo.turn"() : () -> ()
  return
}
// -----
func.func @f(%a: i8) {
  "geo.join"(%a, %a, %a) {operandSegmentSizes = array<i32: 1, 2>} : (i8, i8, i8) -> ()
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @below {{needs 'operandSegmentSizes'}}
  "geo.join"(%a) {operandSegmentSizes = array<i32: 2, -1>} : (i8) -> ()
  return
}
// -----
func.func @f(%a: f32) {
  // expected-error @below {{needs a !builtin.integer, not f32}}
  "geo.join"(%a) {operandSegmentSizes = array<i32: 0, 1>} : (f32) -> ()
  return
}
// -----
// A choice that fails leaves nothing bound.
func.func @f(%p: !geo.pair<i8, f32>) {
  %0 = "geo.either"(%p) : (!geo.pair<i8, f32>) -> f32
  return
}
// -----
func.func @f(%a: i8) {
  "geo.each"(%a) ({ ^bb0(%b: i8): "x.end"() : () -> () }) : (i8) -> ()
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @below {{region 'body' needs i8 again, not i1}}
  "geo.each"(%a) ({ ^bb0(%b: i1): "x.end"() : () -> () }) : (i8) -> ()
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @below {{needs 1 block(s), but has 0}}
  "geo.each"(%a) ({}) : (i8) -> ()
  return
}
