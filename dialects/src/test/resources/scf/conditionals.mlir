// PASSES: canonicalize
func.func @f(%c: i1, %x: i32, %y: i32) -> (i32, i32, i1) {
  // CHECK: %0 = arith.select %arg0, %arg1, %arg2
  // CHECK-NEXT: return %0, %arg1, %arg0
  %true = arith.constant true
  %false = arith.constant false
  %r:3 = scf.if %c -> (i32, i32, i1) {
    scf.yield %x, %x, %true : i32, i32, i1
  } else {
    scf.yield %y, %x, %false : i32, i32, i1
  }
  return %r#0, %r#1, %r#2 : i32, i32, i1
}
// -----
func.func @f(%c: i1) {
  // CHECK: scf.if %arg0 {
  // CHECK-NEXT: %0 = "my.make"
  // CHECK-NEXT: "my.use"(%0, %true)
  // CHECK-NEXT: } else {
  // CHECK-NEXT: "my.other"(%false)
  // CHECK-NEXT: }
  // CHECK-NEXT: return
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %r = scf.if %c -> i1 {
    %v = "my.make"() : () -> i1
    scf.yield %v : i1
  } else {
    scf.yield %c : i1
  }
  scf.if %not { "my.other"(%r) : (i1) -> () } else { "my.use"(%r, %c) : (i1, i1) -> () }
  return
}
// -----
func.func @f(%c: i1, %d: i1) {
  // CHECK: %0 = arith.andi %arg0, %arg1
  // CHECK-NEXT: scf.if %0 {
  // CHECK-NEXT: "my.use"
  // CHECK-NEXT: }
  // CHECK-NEXT: return
  scf.if %c { scf.if %d { "my.use"() : () -> () } } else {}
  return
}
// -----
func.func @f(%x: i32) -> i32 {
  // CHECK: func.func
  // CHECK-NEXT: "my.case"
  // CHECK-NEXT: return %arg0
  %false = arith.constant false
  %two = arith.constant 2 : index
  scf.if %false { "my.never"() : () -> () }
  scf.index_switch %two case 2 {
    "my.case"() : () -> ()
    scf.yield
  } default { "my.never"() : () -> () }
  %r = scf.execute_region -> i32 {
    cf.br ^next
^next:
    scf.yield %x : i32
  }
  return %r : i32
}
// -----
// UNCHANGED
func.func @f(%c: i1, %d: i1, %n: index) {
  scf.if %c { scf.if %d { "my.a"() : () -> () } else { "my.b"() : () -> () } }
  scf.if %d {
    scf.execute_region {
      cf.cond_br %c, ^a, ^b
    ^a:
      "my.a"() : () -> ()
      scf.yield
    ^b:
      scf.yield
    }
  }
  scf.execute_region no_inline {
    "my.a"() : () -> ()
    scf.yield
  }
  scf.index_switch %n default { "my.a"() : () -> () }
  return
}
