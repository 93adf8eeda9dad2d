// PASSES: canonicalize
func.func @f(%a: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %0 = arith.addi %a, %c3 overflow<nsw> : i32
  %1 = arith.addi %0, %c4 overflow<nsw, nuw> : i32
  return %1 : i32
  // CHECK: addi %arg0, %c7_i32 overflow<nsw> :
}
// -----
func.func @f(%s: i8) -> i8 {
  %c100_i8 = arith.constant 100 : i8
  %0 = arith.addi %s, %c100_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c100_i8 overflow<nsw> : i8
  return %1 : i8
  // CHECK: addi %arg0, %c-56_i8 : i8
}
// -----
func.func @f(%a: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %0 = arith.addi %a, %c3 overflow<nuw> : i32
  %1 = arith.subi %0, %c4 overflow<nuw> : i32
  return %1 : i32
  // CHECK: addi %arg0, %c-1_i32 : i32
}
// -----
func.func @f(%a: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %0 = arith.subi %a, %c3 : i32
  %1 = arith.subi %c4, %0 : i32
  return %1 : i32
  // CHECK: subi %c7_i32, %arg0
}
// -----
func.func @f(%a: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %0 = arith.muli %a, %c3 : i32
  %1 = arith.muli %0, %c4 : i32
  return %1 : i32
  // CHECK: muli %arg0, %c12_i32
}
// -----
func.func @f(%a: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %0 = arith.muli %a, %c3 : i32
  %1 = arith.addi %0, %c4 : i32
  return %1 : i32
  // CHECK: arith.muli
  // CHECK: arith.addi
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %cm1 = arith.constant -1 : i32
  %0 = arith.muli %b, %cm1 : i32
  %1 = arith.addi %a, %0 : i32
  return %1 : i32
  // CHECK: subi %arg0, %arg1
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.subi %a, %b : i32
  %1 = arith.subi %0, %a : i32
  return %1 : i32
  // CHECK: subi %c0_i32, %arg1
}
// -----
func.func @f(%s: i8, %t: i8) -> i32 {
  %0 = arith.extsi %s : i8 to i32
  %1 = arith.extsi %t : i8 to i32
  %2 = arith.ori %0, %1 : i32
  return %2 : i32
  // CHECK: ori %arg0, %arg1 : i8
  // CHECK: extsi
}
// -----
func.func @f(%s: i8, %t: i8) -> i32 {
  %0 = arith.extsi %s : i8 to i32
  %1 = arith.extui %t : i8 to i32
  %2 = arith.ori %0, %1 : i32
  return %2 : i32
  // UNCHANGED
}
// -----
func.func @f(%s: i8, %t: i8) -> i1 {
  %0 = arith.extui %s : i8 to i32
  %1 = arith.extui %t : i8 to i32
  %2 = arith.cmpi eq, %0, %1 : i32
  return %2 : i1
  // CHECK: cmpi eq, %arg0, %arg1 : i8
}
// -----
func.func @f(%s: i8, %t: i8) -> i1 {
  %0 = arith.extui %s : i8 to i32
  %1 = arith.extui %t : i8 to i32
  %2 = arith.cmpi slt, %0, %1 : i32
  return %2 : i1
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %b: i32) -> i1 {
  %c1_i1 = arith.constant 1 : i1
  %0 = arith.cmpi slt, %a, %b : i32
  %1 = arith.xori %0, %c1_i1 : i1
  return %1 : i1
  // CHECK: cmpi sge, %arg0, %arg1
}
// -----
func.func @f(%s: i8) -> i32 {
  %0 = arith.extui %s : i8 to i16
  %1 = arith.extsi %0 : i16 to i32
  return %1 : i32
  // CHECK: extui %arg0 : i8 to i32
}
// -----
func.func @f(%s: i8) -> i32 {
  %0 = arith.extsi %s : i8 to i16
  %1 = arith.extui %0 : i16 to i32
  return %1 : i32
  // UNCHANGED
}
// -----
func.func @f(%s: i8) -> i32 {
  %0 = arith.extsi %s : i8 to i64
  %1 = arith.trunci %0 : i64 to i32
  return %1 : i32
  // CHECK: extsi %arg0 : i8 to i32
}
// -----
func.func @f(%a: i32) -> i8 {
  %c24 = arith.constant 24 : i32
  %0 = arith.shrsi %a, %c24 : i32
  %1 = arith.trunci %0 : i32 to i8
  return %1 : i8
  // CHECK: arith.shrui
}
// -----
func.func @f(%a: i32) -> i8 {
  %c25 = arith.constant 25 : i32
  %0 = arith.shrsi %a, %c25 : i32
  %1 = arith.trunci %0 : i32 to i8
  return %1 : i8
  // UNCHANGED
}
// -----
func.func @f(%a: i32) -> i32 {
  %0 = arith.index_cast %a : i32 to index
  %1 = arith.index_cast %0 : index to i32
  return %1 : i32
  // CHECK: return %arg0
}
// -----
func.func @f(%i: index) -> index {
  %0 = arith.index_cast %i : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
  // UNCHANGED
}
// -----
func.func @f(%s: i8) -> index {
  %0 = arith.extui %s : i8 to i32
  %1 = arith.index_castui %0 : i32 to index
  return %1 : index
  // CHECK: index_castui %arg0 : i8 to index
}
// -----
func.func @f(%s: i8) -> index {
  %0 = arith.extui %s : i8 to i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
  // UNCHANGED
}
// -----
func.func @f(%h: f16) -> bf16 {
  %0 = arith.bitcast %h : f16 to i16
  %1 = arith.bitcast %0 : i16 to bf16
  return %1 : bf16
  // CHECK: bitcast %arg0 : f16 to bf16
}
// -----
func.func @f(%a: i32) -> f32 {
  %0 = arith.sitofp %a : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
  // CHECK: sitofp %arg0 : i32 to f32
}
// -----
func.func @f(%l: i64) -> f32 {
  %0 = arith.sitofp %l : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
  // UNCHANGED
}
// -----
func.func @f(%s: i8) -> i1 {
  %c2_5_f32 = arith.constant 2.5 : f32
  %0 = arith.sitofp %s : i8 to f32
  %1 = arith.cmpf olt, %0, %c2_5_f32 : f32
  return %1 : i1
  // CHECK: cmpi sle, %arg0, %c2_i8
}
// -----
func.func @f(%a: i32) -> i1 {
  %c16777216_0_f32 = arith.constant 16777216.0 : f32
  %0 = arith.sitofp %a : i32 to f32
  %1 = arith.cmpf oeq, %0, %c16777216_0_f32 : f32
  return %1 : i1
  // UNCHANGED
}
// -----
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = arith.negf %x : f32
  %1 = arith.negf %y : f32
  %2 = arith.divf %0, %1 : f32
  return %2 : f32
  // CHECK: divf %arg0, %arg1
}
// -----
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = arith.negf %x : f32
  %1 = arith.mulf %0, %y : f32
  return %1 : f32
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %b: i32, %d: i32, %p: i1) -> i32 {
  %0 = arith.select %p, %a, %b : i32
  %1 = arith.select %p, %0, %d : i32
  return %1 : i32
  // CHECK: select %arg3, %arg0, %arg2
}
// -----
func.func @f(%a: i32, %b: i32, %p: i1) -> i32 {
  %c1_i1 = arith.constant 1 : i1
  %0 = arith.xori %p, %c1_i1 : i1
  %1 = arith.select %0, %a, %b : i32
  return %1 : i32
  // CHECK: select %arg2, %arg1, %arg0
}
// -----
func.func @f(%p: i1) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %0 = arith.select %p, %c0, %c1 : i32
  return %0 : i32
  // CHECK: xori %arg0, %true
  // CHECK: extui
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0:2 = arith.addui_extended %a, %b : i32, i1
  return %0#0 : i32
  // CHECK: arith.addi %arg0, %arg1
}
// -----
func.func @f(%a: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %0:2 = arith.mulsi_extended %a, %c1 : i32
  return %0#1 : i32
  // CHECK: cmpi slt, %arg0, %c0_i32
  // CHECK: extsi
}
// -----
func.func @f(%i: index) -> index {
  %c1_index = arith.constant 1 : index
  %0:2 = arith.mulsi_extended %i, %c1_index : index
  return %0#1 : index
  // UNCHANGED
}
// -----
func.func @f(%a: i32, %b: i32) -> i32 {
  %0:2 = arith.mului_extended %a, %b : i32
  return %0#1 : i32
  // UNCHANGED
}
