// PASSES: reconcile-unrealized-casts
// CHECK-NOT: cast
// CHECK: return %arg0
func.func @round_trip(%x: i8) -> i8 {
  %a:2 = builtin.unrealized_conversion_cast %x : i8 to i4, i4
  %b = builtin.unrealized_conversion_cast %a#0, %a#1 : i4, i4 to f32
  %unused = builtin.unrealized_conversion_cast %b : f32 to i1
  %c = builtin.unrealized_conversion_cast %b : f32 to i8
  return %c : i8
}
// -----
// UNCHANGED: the halves are swapped
func.func @swapped(%x: i8) -> i8 {
  %a:2 = builtin.unrealized_conversion_cast %x : i8 to i4, i4
  %b = builtin.unrealized_conversion_cast %a#1, %a#0 : i4, i4 to i8
  return %b : i8
}
// -----
// CHECK-NOT: cast
%a = builtin.unrealized_conversion_cast %b : i8 to i1
%b = builtin.unrealized_conversion_cast %a : i1 to i8
