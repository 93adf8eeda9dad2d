// PASSES: canonicalize
func.func @f() {
  // CHECK: "my.use"(%c-3, %c7, %c67)
  %n = arith.constant -23 : index
  %ten = arith.constant 10 : index
  %d:2 = affine.delinearize_index %n into (%ten) : index, index
  %l = affine.linearize_index [%d#1, %d#0] by (%ten) : index
  "my.use"(%d#0, %d#1, %l) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%a: index) {
  // CHECK: affine.delinearize_index %arg0 into (4) : index, index
  // CHECK: "my.use"(%0#0, %c0, %0#1)
  %d:3 = affine.delinearize_index %a into (1, 4) : index, index, index
  "my.use"(%d#0, %d#1, %d#2) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK-NOT: linearize
  // CHECK: "my.use"(%arg0, %arg1)
  %l = affine.linearize_index disjoint [%a, %b] by (8) : index
  %d:2 = affine.delinearize_index %l into (4, 8) : index, index
  "my.use"(%d#0, %d#1) : (index, index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK: affine.delinearize_index %arg1 into (2, 4)
  // CHECK: "my.use"(%arg0, %0#0, %0#1)
  %l = affine.linearize_index disjoint [%a, %b] by (8) : index
  %d:3 = affine.delinearize_index %l into (2, 4) : index, index, index
  "my.use"(%d#0, %d#1, %d#2) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // UNCHANGED
  %overlapping = affine.linearize_index [%a, %b] by (8) : index
  %d:2 = affine.delinearize_index %overlapping into (8) : index, index
  %l = affine.linearize_index disjoint [%a, %b] by (8) : index
  %e:3 = affine.delinearize_index %l into (3, 4) : index, index, index
  "my.use"(%d#0, %d#1, %e#0, %e#1, %e#2) : (index, index, index, index, index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK: affine.delinearize_index %arg0 into (2, 12)
  // CHECK: affine.linearize_index [%arg1, %0#1] by (12)
  %d:3 = affine.delinearize_index %a into (2, 3, 4) : index, index, index
  %l = affine.linearize_index [%b, %d#1, %d#2] by (3, 4) : index
  "my.use"(%l) : (index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // The outer bound is not yet defined where the digits are.
  // CHECK: affine.delinearize_index %arg0 into (4) : index, index
  %d:3 = affine.delinearize_index %a into (3, 4) : index, index, index
  %late = "my.make"() : () -> index
  %l = affine.linearize_index [%d#0, %d#1, %b] by (%late, 3, 5) : index
  "my.use"(%l) : (index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK: affine.linearize_index [%arg0, %arg1] by (3, 4)
  %zero = arith.constant 0 : index
  %l = affine.linearize_index [%zero, %a, %zero, %b] by (3, 1, 4) : index
  "my.use"(%l) : (index) -> ()
  return
}
// -----
func.func @f(%a: index) {
  // CHECK: affine_map<()[s0] -> (s0 + 1)>
  // CHECK-NOT: delinearize
  %d:2 = affine.delinearize_index %a into (8) : index, index
  %x = affine.apply affine_map<()[s0, s1] -> (s0 * 8 + s1 + 1)>()[%d#0, %d#1]
  "my.use"(%x) : (index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // UNCHANGED
  %d:2 = affine.delinearize_index %a into (8) : index, index
  %x = affine.apply affine_map<()[s0, s1] -> (s0 * 4 + s1)>()[%d#0, %d#1]
  %swapped = affine.linearize_index [%d#1, %d#0] by (8) : index
  %unit = affine.linearize_index [%a, %b] by (1) : index
  "my.use"(%x, %swapped, %unit) : (index, index, index) -> ()
  return
}
