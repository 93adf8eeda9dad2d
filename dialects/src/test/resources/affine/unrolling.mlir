// PASSES: affine-loop-unroll{unroll-factor=2}
func.func @one_left_over() {
  // CHECK: affine.for %arg0 = 0 to 4 step 2
  // CHECK: "my.use"(%c4)
  affine.for %i = 0 to 5 { "my.use"(%i) : (index) -> () }
  return
}
// -----
func.func @may_be_reversed(%n: index) {
  // CHECK: step 2
  // CHECK: affine.for %arg1 = max
  affine.for %i = 0 to %n { "my.use"(%i) : (index) -> () }
  return
}
// -----
// PASSES: affine-loop-unroll{unroll-factor=-1}
// UNCHANGED
func.func @too_many_copies() {
  affine.for %i = 0 to 4000000000 { "my.use"(%i) : (index) -> () }
  return
}
// -----
// PASSES: affine-loop-unroll-jam{unroll-jam-factor=2}
func.func @forward(%m: memref<9x9xf32>) {
  // CHECK: affine.for %arg1 = 0 to 8 step 2
  // CHECK-NEXT: affine.for %arg2 = 0 to 8
  // CHECK: affine.store
  // CHECK-NEXT: affine.apply
  // CHECK-NEXT: affine.load
  affine.for %i = 0 to 8 { affine.for %j = 0 to 8 {
    %v = affine.load %m[%i, %j] : memref<9x9xf32>
    affine.store %v, %m[%i + 1, %j + 1] : memref<9x9xf32>
  } }
  return
}
// -----
// UNCHANGED
func.func @backward_and_unknown(%m: memref<9x9xf32>) {
  affine.for %i = 0 to 8 { affine.for %j = 0 to 8 {
    %v = affine.load %m[%i, %j + 1] : memref<9x9xf32>
    affine.store %v, %m[%i + 1, %j] : memref<9x9xf32>
  } }
  affine.for %i = 0 to 8 { affine.for %j = 0 to 8 { "my.use"(%j) : (index) -> () } }
  return
}
// -----
// PASSES: func.func(affine-loop-coalescing)
// UNCHANGED
func.func @triangular_and_restarting(%x: index) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) { "my.use"(%j) : (index) -> () }
  }
  affine.for %i = 0 to 8 {
    %r = affine.for %j = 0 to 8 iter_args(%y = %x) -> index {
      %z = "my.next"(%y) : (index) -> index
      affine.yield %z : index
    }
  }
  return
}
// -----
// PASSES: func.func(affine-loop-normalize)
// UNCHANGED
func.func @two_lower_bounds(%n: index) {
  affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%n] to 9 { "my.use"(%i) : (index) -> () }
  return
}
// -----
// PASSES: func.func(affine-simplify-structures)
func.func @sets(%a: index) {
  // CHECK: affine_set<()[s0] : (s0 - 2 >= 0)>
  // CHECK-NOT: my.never
  // CHECK: my.sometimes
  affine.if affine_set<(d0) : (d0 * 2 - 1 == 0)>(%a) { "my.never"() : () -> () }
  affine.if affine_set<(d0) : (d0 * 2 - 3 >= 0, d0 >= 0)>(%a) { "my.sometimes"() : () -> () }
  return
}
