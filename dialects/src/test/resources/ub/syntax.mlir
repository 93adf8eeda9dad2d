// CHECK: %0 = ub.poison : vector<4xf32>
// CHECK-NEXT: ub.unreachable
func.func @f() -> i32 {
  %0 = ub.poison <#ub.poison> : vector<4xf32>
  ub.unreachable
}
