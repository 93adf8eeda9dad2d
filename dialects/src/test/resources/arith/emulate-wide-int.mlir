// PASSES: arith-emulate-wide-int{widest-int-supported=16}
func.func @f(%a: i32) -> i32 {
  %c65538 = arith.constant 65538 : i32
  %0 = arith.addi %a, %c65538 : i32
  return %0 : i32
  // CHECK: (%arg0: vector<2xi16>) -> vector<2xi16>
  // CHECK: dense<[2, 1]>
  // CHECK: addui_extended
}
// -----
func.func @f(%v: vector<2xi32>) -> vector<2xi32> {
  %0 = arith.addi %v, %v : vector<2xi32>
  return %0 : vector<2xi32>
  // CHECK: vector<2x2xi16> to vector<2x1xi16>
  // CHECK: insert_strided_slice
}
// -----
func.func @f(%s: i8, %t: i8) -> i8 {
  %0 = arith.addi %s, %t : i8
  return %0 : i8
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %b: i32) {
  // expected-error @+1 {{arith.divsi}}
  %0 = arith.divsi %a, %b : i32
  return
}
