// PASSES: convert-scf-to-cf
func.func @f(%n: i32, %x: f32) -> f32 {
  // CHECK: cf.br ^bb1(%arg0, %arg1 : i32, f32)
  // CHECK: %2 = arith.cmpi ult, %0, %arg0
  // CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb3
  // CHECK: %4 = arith.addi %0, %arg0
  // CHECK-NEXT: cf.br ^bb1(%4, %3 : i32, f32)
  // CHECK: return %1
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%a = %x) -> f32 : i32 {
    %b = arith.negf %a : f32
    scf.yield %b : f32
  }
  return %r : f32
}
// -----
// A second region that only passes its values back needs no block.
func.func @f(%x: i1) -> i1 {
  // CHECK: ^bb1(%0: i1):
  // CHECK-NEXT: cf.cond_br %0, ^bb1(%0 : i1), ^bb2
  %r = scf.while (%a = %x) : (i1) -> i1 {
    scf.condition(%a) %a : i1
  } do {
^bb0(%b: i1):
    scf.yield %b : i1
  }
  return %r : i1
}
// -----
func.func @f(%i: index) {
  // CHECK: arith.index_cast %arg0 : index to i64
  // CHECK: 4294967297: ^bb1
  scf.index_switch %i case 4294967297 { scf.yield } default {}
  return
}
// -----
func.func @f(%n: index, %x: f32) -> f32 {
  // CHECK: ^bb3(%{{.*}}: index, %[[SUM:.*]]: f32):
  // CHECK: arith.addf %[[SUM]], %arg1
  // CHECK-NOT: scf.
  %r = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      %s = arith.addf %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  return %r : f32
}
// -----
func.func @f(%n: index) {
  // CHECK: arith.cmpi slt, %0, %arg0
  // CHECK: vector.print %0
  // CHECK-NOT: scf.
  scf.forall (%i) in (%n) {
    scf.execute_region {
      vector.print %i : index
      scf.yield
    }
  }
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  %r = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<2xf32> {} // expected-error {{must be bufferized}}
  return
}
// -----
// UNCHANGED
func.func @f(%n: index) {
  affine.for %i = 0 to %n {}
  return
}

// -----
// An alloca scope has only one block, so its loops wait.
// UNCHANGED
func.func @scoped(%n: index) {
  memref.alloca_scope {
    scf.for %i = %n to %n step %n {
    }
  }
  return
}
