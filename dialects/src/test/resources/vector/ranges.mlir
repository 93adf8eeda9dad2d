// PASSES: int-range-optimizations
// CHECK: dense<true>
func.func @f() {
  %c = arith.constant dense<4> : vector<2x4xindex>
  %s = vector.step : vector<4xindex>
  %b = vector.broadcast %s : vector<4xindex> to vector<2x4xindex>
  %r = arith.cmpi slt, %b, %c : vector<2x4xindex>
  "test.use"(%r) : (vector<2x4xi1>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%i: index) {
  %c = arith.constant dense<4> : vector<4xindex>
  %s = vector.step : vector<4xindex>
  %b = vector.insert %i, %s[0] : index into vector<4xindex>
  %r = arith.cmpi slt, %b, %c : vector<4xindex>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
