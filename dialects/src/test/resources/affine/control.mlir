// PASSES: canonicalize
func.func @f(%a: index) {
  // CHECK: affine.for %arg1 = 2 to %arg0 {
  // CHECK: affine.for %arg2 = 0 to #map(%arg1) {
  // CHECK: affine.parallel (%arg3) = (0) to (%arg1 + 1) {
  %two = arith.constant 2 : index
  affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%two] to affine_map<(d0) -> (d0)>(%a) {
    %x = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%x) {
      affine.parallel (%k) = (0) to (%x) {
        "my.use"(%k) : (index) -> ()
      }
    }
  }
  return
}
// -----
func.func @f() {
  // CHECK: to #map(%arg0) {
  // CHECK: to min #map1(%arg0) {
  affine.for %i = 0 to 64 step 32 {
    affine.for %j = 0 to min affine_map<(d0) -> (d0 + 32, 64)>(%i) {
      "my.use"(%j) : (index) -> ()
    }
    affine.for %j = 0 to min affine_map<(d0) -> (d0 + 32, 63)>(%i) {
      "my.use"(%j) : (index) -> ()
    }
  }
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK-NOT: affine.for
  // CHECK: "my.use"(%arg0, %arg0, %arg1, %arg0)
  %never = affine.for %i = 4 to 0 iter_args(%x = %a) -> index {
    "my.use"(%i) : (index) -> ()
    affine.yield %i : index
  }
  %same = affine.for %i = 0 to %b iter_args(%x = %a) -> index {
    affine.yield %x : index
  }
  %swapped:2 = affine.for %i = 0 to 1 iter_args(%x = %a, %y = %b) -> (index, index) {
    affine.yield %y, %x : index, index
  }
  "my.use"(%never, %same, %swapped#0, %swapped#1) : (index, index, index, index) -> ()
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // UNCHANGED
  %last = affine.for %i = 0 to 4 iter_args(%x = %a) -> index {
    affine.yield %i : index
  }
  %either = affine.for %i = 0 to %b iter_args(%x = %a) -> index {
    affine.yield %b : index
  }
  %swapped:2 = affine.for %i = 0 to 2 iter_args(%x = %a, %y = %b) -> (index, index) {
    affine.yield %y, %x : index, index
  }
  "my.use"(%last, %either, %swapped#0, %swapped#1) : (index, index, index, index) -> ()
  return
}
// -----
func.func @f(%a: index) {
  // CHECK: affine_set<()[s0] : (s0 - 3 >= 0)>
  // CHECK: affine.if #set()[%arg0] {
  // CHECK-NOT: else
  %x = affine.apply affine_map<(d0) -> (d0 - 3)>(%a)
  affine.if affine_set<(d0) : (d0 >= 0)>(%x) {
    "my.use"(%a) : (index) -> ()
  } else {
  }
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // CHECK-NOT: affine.if
  // CHECK: "my.use"(%arg0)
  // CHECK-NOT: my.use
  %x = affine.if affine_set<() : (0 == 0)>() -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  "my.use"(%x) : (index) -> ()
  affine.if affine_set<() : (1 == 0)>() {
    "my.use"(%b) : (index) -> ()
  }
  return
}
// -----
func.func @f(%a: index) {
  // UNCHANGED
  affine.if affine_set<()[s0] : (s0 == 0)>()[%a] {
  } else {
    "my.use"(%a) : (index) -> ()
  }
  return
}
