// PASSES: canonicalize
func.func @f(%a: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %0 = arith.addi %c0, %a : i32
  return %0 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.subi %a, %b : i32
  %1 = arith.addi %b, %0 : i32
  return %1 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.subi %a, %b : i32
  %1 = arith.addi %a, %0 : i32
  return %1 : i32
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %0, %a : i32
  return %1 : i32
  // CHECK: return %arg1
}
// -----
func.func @f(%a: i32) -> i32 {
  %0 = arith.subi %a, %a : i32
  return %0 : i32
  // CHECK: return %c0_i32
}
// -----
func.func @f() -> i8 {
  %c100_i8 = arith.constant 100 : i8
  %c3_i8 = arith.constant 3 : i8
  %0 = arith.muli %c100_i8, %c3_i8 : i8
  return %0 : i8
  // CHECK: return %c44_i8
}
// -----
func.func @f(%a: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %0 = arith.divsi %a, %c1 : i32
  return %0 : i32
  // CHECK: return %arg0
}
// -----
func.func @f() -> i32 {
  %c1 = arith.constant 1 : i32
  %c0 = arith.constant 0 : i32
  %0 = arith.divui %c1, %c0 : i32
  return %0 : i32
  // CHECK: arith.divui
}
// -----
func.func @f() -> i8 {
  %cm128_i8 = arith.constant -128 : i8
  %cm1_i8 = arith.constant -1 : i8
  %0 = arith.divsi %cm128_i8, %cm1_i8 : i8
  return %0 : i8
  // CHECK: arith.divsi
}
// -----
func.func @f() -> i8 {
  %cm128_i8 = arith.constant -128 : i8
  %cm1_i8 = arith.constant -1 : i8
  %0 = arith.remsi %cm128_i8, %cm1_i8 : i8
  return %0 : i8
  // CHECK: return %c0_i8
}
// -----
func.func @f(%a: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %0 = arith.remui %a, %c1 : i32
  return %0 : i32
  // CHECK: return %c0_i32
}
// -----
func.func @f() -> i32 {
  %cm7 = arith.constant -7 : i32
  %c2 = arith.constant 2 : i32
  %0 = arith.floordivsi %cm7, %c2 : i32
  return %0 : i32
  // CHECK: return %c-4_i32
}
// -----
func.func @f() -> i32 {
  %cm7 = arith.constant -7 : i32
  %c2 = arith.constant 2 : i32
  %0 = arith.ceildivsi %cm7, %c2 : i32
  return %0 : i32
  // CHECK: return %c-3_i32
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.muli %a, %b overflow<nsw> : i32
  %1 = arith.divsi %0, %b : i32
  return %1 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.muli %a, %b overflow<nsw> : i32
  %1 = arith.divui %0, %b : i32
  return %1 : i32
  // UNCHANGED
}
// -----
func.func @f() -> i32 {
  %c1 = arith.constant 1 : i32
  %c32 = arith.constant 32 : i32
  %0 = arith.shli %c1, %c32 : i32
  return %0 : i32
  // CHECK: arith.shli
}
// -----
func.func @f() -> i32 {
  %cm8 = arith.constant -8 : i32
  %c2 = arith.constant 2 : i32
  %0 = arith.shrsi %cm8, %c2 : i32
  return %0 : i32
  // CHECK: return %c-2_i32
}
// -----
func.func @f(%a: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %0 = arith.shrui %a, %c0 : i32
  return %0 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%a: i32) -> i32 {
  %cm1 = arith.constant -1 : i32
  %0 = arith.xori %a, %cm1 : i32
  %1 = arith.andi %0, %a : i32
  return %1 : i32
  // CHECK: return %c0_i32
}
// -----
func.func @f(%a: i32) -> i32 {
  %cm1 = arith.constant -1 : i32
  %0 = arith.xori %a, %cm1 : i32
  %1 = arith.ori %a, %0 : i32
  return %1 : i32
  // CHECK: return %c-1_i32
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.andi %a, %b : i32
  %1 = arith.andi %b, %0 : i32
  return %1 : i32
  // CHECK: %0 = arith.andi %arg0, %arg1
  // CHECK: return %0
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.xori %a, %b : i32
  %1 = arith.xori %a, %0 : i32
  return %1 : i32
  // CHECK: return %arg1
}
// -----
func.func @f(%s: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %0 = arith.maxsi %s, %c127_i8 : i8
  return %0 : i8
  // CHECK: return %c127_i8
}
// -----
func.func @f(%s: i8) -> i8 {
  %cm1_i8 = arith.constant -1 : i8
  %0 = arith.minui %s, %cm1_i8 : i8
  return %0 : i8
  // CHECK: return %arg0
}
// -----
func.func @f(%s: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %0 = arith.maxui %s, %c127_i8 : i8
  return %0 : i8
  // UNCHANGED
}
// -----
func.func @f(%x: f32) -> f32 {
  %cm0_0_f32 = arith.constant -0.0 : f32
  %0 = arith.addf %x, %cm0_0_f32 : f32
  return %0 : f32
  // CHECK: return %arg0
}
// -----
func.func @f(%x: f32) -> f32 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %0 = arith.addf %x, %c0_0_f32 : f32
  return %0 : f32
  // UNCHANGED
}
// -----
func.func @f(%x: f32) -> f32 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %0 = arith.subf %x, %c0_0_f32 : f32
  return %0 : f32
  // CHECK: return %arg0
}
// -----
func.func @f(%x: f32) -> f32 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %c0_0_f32 : f32
  return %0 : f32
  // UNCHANGED
}
// -----
func.func @f(%x: f32) -> f32 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %c0_0_f32 fastmath<nnan,nsz> : f32
  return %0 : f32
  // CHECK: return %cst
}
// -----
func.func @f() -> f32 {
  %c0_0_f32 = arith.constant 0.0 : f32
  %cm0_0_f32 = arith.constant -0.0 : f32
  %0 = arith.minimumf %c0_0_f32, %cm0_0_f32 : f32
  return %0 : f32
  // CHECK: constant -0.000000e+00
  // CHECK-NOT: minimumf
}
// -----
func.func @f(%x: f32) -> f32 {
  %c0x7FC00000_f32 = arith.constant 0x7FC00000 : f32
  %0 = arith.maxnumf %x, %c0x7FC00000_f32 : f32
  return %0 : f32
  // CHECK: return %arg0
}
// -----
func.func @f(%x: f32) -> f32 {
  %c0x7FC00000_f32 = arith.constant 0x7FC00000 : f32
  %0 = arith.maximumf %x, %c0x7FC00000_f32 : f32
  return %0 : f32
  // UNCHANGED
}
// -----
func.func @f(%x: f32) -> f32 {
  %0 = arith.negf %x : f32
  %1 = arith.negf %0 : f32
  return %1 : f32
  // CHECK: return %arg0
}
// -----
func.func @f(%s: i8) -> i8 {
  %0 = arith.extsi %s : i8 to i32
  %1 = arith.trunci %0 : i32 to i8
  return %1 : i8
  // CHECK: return %arg0
}
// -----
func.func @f(%s: i8) -> i32 {
  %0 = arith.extui %s : i8 to i16
  %1 = arith.extui %0 : i16 to i32
  return %1 : i32
  // CHECK: extui %arg0 : i8 to i32
}
// -----
func.func @f(%l: i64) -> i8 {
  %0 = arith.trunci %l : i64 to i32
  %1 = arith.trunci %0 overflow<nuw> : i32 to i8
  return %1 : i8
  // CHECK: trunci %arg0 : i64 to i8
}
// -----
func.func @f(%h: f16) -> f16 {
  %0 = arith.extf %h : f16 to f32
  %1 = arith.truncf %0 : f32 to f16
  return %1 : f16
  // CHECK: return %arg0
}
// -----
func.func @f(%x: f32) -> f32 {
  %0 = arith.truncf %x : f32 to f16
  %1 = arith.extf %0 : f16 to f32
  return %1 : f32
  // UNCHANGED
}
// -----
func.func @f(%x: f32) -> f32 {
  %0 = arith.truncf %x fastmath<contract> : f32 to f16
  %1 = arith.extf %0 fastmath<contract> : f16 to f32
  return %1 : f32
  // CHECK: return %arg0
}
// -----
func.func @f() -> f16 {
  %c0_1_f32 = arith.constant 0.1 : f32
  %0 = arith.truncf %c0_1_f32 : f32 to f16
  return %0 : f16
  // UNCHANGED
}
// -----
func.func @f() -> i32 {
  %cm2_5_f32 = arith.constant -2.5 : f32
  %0 = arith.fptosi %cm2_5_f32 : f32 to i32
  return %0 : i32
  // CHECK: return %c-2_i32
}
// -----
func.func @f() -> i8 {
  %c300_0_f32 = arith.constant 300.0 : f32
  %0 = arith.fptoui %c300_0_f32 : f32 to i8
  return %0 : i8
  // UNCHANGED
}
// -----
func.func @f() -> i32 {
  %c1_0_f32 = arith.constant 1.0 : f32
  %0 = arith.bitcast %c1_0_f32 : f32 to i32
  return %0 : i32
  // CHECK: return %c1065353216_i32
}
// -----
func.func @f(%a: i32) -> i1 {
  %0 = arith.cmpi sle, %a, %a : i32
  return %0 : i1
  // CHECK: return %true
}
// -----
func.func @f(%a: i32) -> i1 {
  %c3 = arith.constant 3 : i32
  %0 = arith.cmpi ult, %c3, %a : i32
  return %0 : i1
  // CHECK: cmpi ugt, %arg0, %c3_i32
}
// -----
func.func @f(%p: i1) -> i1 {
  %c0 = arith.constant 0 : i32
  %0 = arith.extui %p : i1 to i32
  %1 = arith.cmpi ne, %0, %c0 : i32
  return %1 : i1
  // CHECK: return %arg0
}
// -----
func.func @f(%x: f32) -> i1 {
  %c0x7FC00000_f32 = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpf ult, %x, %c0x7FC00000_f32 : f32
  return %0 : i1
  // CHECK: return %true
}
// -----
func.func @f(%x: f32) -> i1 {
  %0 = arith.cmpf oeq, %x, %x : f32
  return %0 : i1
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %p: i1) -> i32 {
  %0 = ub.poison : i32
  %1 = arith.select %p, %0, %a : i32
  return %1 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%a: i32) -> i32 {
  %0 = ub.poison : i32
  %1 = arith.addi %a, %0 : i32
  return %1 : i32
  // CHECK: %0 = ub.poison
  // CHECK: return %0
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.cmpi eq, %a, %b : i32
  %1 = arith.select %0, %a, %b : i32
  return %1 : i32
  // CHECK: return %arg1
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.cmpi slt, %a, %b : i32
  %1 = arith.select %0, %a, %b : i32
  return %1 : i32
  // UNCHANGED
}
// -----
func.func @f() -> tensor<2xi8> {
  %0 = arith.constant dense<[1, 2]> : tensor<2xi8>
  %1 = arith.constant dense<127> : tensor<2xi8>
  %2 = arith.addi %0, %1 : tensor<2xi8>
  return %2 : tensor<2xi8>
  // CHECK: dense<[-128, -127]>
}
// -----
func.func @f() -> tensor<2xi8> {
  %0 = arith.constant dense<[1, 0]> : tensor<2xi8>
  %1 = arith.divui %0, %0 : tensor<2xi8>
  return %1 : tensor<2xi8>
  // UNCHANGED
}
// -----
func.func @f() -> tensor<1000000x1000000xi8> {
  %0 = arith.constant dense<3> : tensor<1000000x1000000xi8>
  %1 = arith.muli %0, %0 : tensor<1000000x1000000xi8>
  return %1 : tensor<1000000x1000000xi8>
  // CHECK: dense<9>
}
// -----
func.func @f() -> i32 {
  %cm2 = arith.constant -2 : i32
  %c3 = arith.constant 3 : i32
  %0:2 = arith.mulsi_extended %cm2, %c3 : i32
  return %0#1 : i32
  // CHECK: return %c-1_i32
}
// -----
func.func @f(%a: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %0:2 = arith.mului_extended %a, %c1 : i32
  return %0#1 : i32
  // CHECK: return %c0_i32
}
