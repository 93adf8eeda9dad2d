// PASSES: canonicalize
func.func @f() -> index {
  %0 = index.constant 6
  %1 = index.constant 4
  %2 = index.divs %0, %1
  return %2 : index
  // CHECK: return %idx1
}
// -----
func.func @f() -> index {
  %0 = index.constant 4294967296
  %1 = index.constant 2
  %2 = index.divu %0, %1
  return %2 : index
  // UNCHANGED
}
// -----
func.func @f() -> index {
  %0 = index.constant 1
  %1 = index.constant 32
  %2 = index.shl %0, %1
  return %2 : index
  // UNCHANGED
}
// -----
func.func @f(%i: index) -> index {
  %0 = index.constant 0
  %1 = index.mul %i, %0
  return %1 : index
  // CHECK: return %idx0
}
// -----
func.func @f(%i: index) -> index {
  %0 = index.constant 2
  %1 = index.add %i, %0
  %2 = index.add %1, %0
  return %2 : index
  // CHECK: index.add %arg0, %idx4
}
// -----
func.func @f(%i: index) -> index {
  %0 = index.constant 2
  %1 = index.add %i, %0
  %2 = index.mul %1, %0
  return %2 : index
  // UNCHANGED
}
// -----
func.func @f(%i: index) -> i1 {
  %0 = index.constant 4
  %1 = index.maxs %i, %0
  %2 = index.constant 3
  %3 = index.cmp sgt(%1, %2)
  return %3 : i1
  // CHECK: return %true
}
// -----
func.func @f(%i: index) -> i1 {
  %0 = index.constant 4
  %1 = index.constant 3
  %2 = index.maxs %i, %0
  %3 = index.cmp ult(%2, %0)
  %4 = index.cmp sle(%2, %1)
  return %4 : i1
  // CHECK: return %false
}
// -----
func.func @f(%i: index) -> i1 {
  %0 = index.constant 4
  %1 = index.mins %i, %0
  %2 = index.cmp ule(%1, %0)
  return %2 : i1
  // UNCHANGED
}
// -----
func.func @f(%i: index, %j: index) -> i1 {
  %0 = index.constant 0
  %1 = index.sub %i, %j
  %2 = index.cmp eq(%1, %0)
  return %2 : i1
  // CHECK: index.cmp eq(%arg0, %arg1)
}
// -----
func.func @f(%i: index, %j: index) -> i1 {
  %0 = index.constant 0
  %1 = index.sub %i, %j
  %2 = index.cmp ult(%1, %0)
  return %2 : i1
  // UNCHANGED
}
// -----
func.func @f() -> index {
  %cm1_i8 = arith.constant -1 : i8
  %0 = index.casts %cm1_i8 : i8 to index
  return %0 : index
  // CHECK: return %idx-1
}
// -----
func.func @f() -> index {
  %cm1_i8 = arith.constant -1 : i8
  %0 = index.castu %cm1_i8 : i8 to index
  return %0 : index
  // CHECK: return %idx255
}
// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{between index and an integer}}
  %0 = index.casts %a : i32 to i64
  return
}
