// PASSES: canonicalize

// CHECK: @identities
// CHECK: %[[ZERO:.*]] = spirv.Constant 0 : i32
// CHECK: %[[TRUE:.*]] = spirv.Constant true
// CHECK: return %arg0, %[[ZERO]], %[[TRUE]], %arg1
func.func @identities(%x: i32, %b: i1) -> (i32, i32, i1, i1) {
  %zero = spirv.Constant 0 : i32
  %one = spirv.Constant 1 : i32
  %0 = spirv.IAdd %zero, %x : i32
  %1 = spirv.IMul %0, %one : i32
  %2 = spirv.SDiv %1, %one : i32
  %3 = spirv.ShiftLeftLogical %2, %zero : i32, i32
  %4 = spirv.Not %3 : i32
  %5 = spirv.Not %4 : i32
  %6 = spirv.BitwiseXor %5, %x : i32
  %7 = spirv.ULessThanEqual %x, %5 : i32
  %8 = spirv.LogicalAnd %b, %7 : i1
  %9 = spirv.Select %7, %5, %one : i1, i32
  return %9, %6, %7, %8 : i32, i32, i1, i1
}

// -----

// CHECK: dense<[2, -2]>
// CHECK: dense<[-1, 1]>
// CHECK: dense<[true, false]>
// CHECK: dense<[false, true]>
func.func @signs() -> (vector<2xi8>, vector<2xi8>, vector<2xi1>, vector<2xi1>) {
  %a = spirv.Constant dense<[-7, 7]> : vector<2xi8>
  %b = spirv.Constant dense<[3, -3]> : vector<2xi8>
  %0 = spirv.SMod %a, %b : vector<2xi8>
  %1 = spirv.SRem %a, %b : vector<2xi8>
  %2 = spirv.SLessThan %a, %b : vector<2xi8>
  %3 = spirv.ULessThan %a, %b : vector<2xi8>
  return %0, %1, %2, %3 : vector<2xi8>, vector<2xi8>, vector<2xi1>, vector<2xi1>
}

// -----

// UNCHANGED
func.func @undefined() -> (i8, i8, i8) {
  %least = spirv.Constant -128 : i8
  %minus = spirv.Constant -1 : i8
  %zero = spirv.Constant 0 : i8
  %0 = spirv.SDiv %least, %minus : i8
  %1 = spirv.UMod %least, %zero : i8
  %2 = spirv.ShiftRightLogical %minus, %least : i8, i8
  return %0, %1, %2 : i8, i8, i8
}

// -----

// The sum comes first, and the carry second.
// CHECK: spirv.CompositeConstruct %arg0, %cst0_i32
// CHECK: spirv.CompositeInsert %cst1_i32, %{{.*}}[0 : i32]
// CHECK: spirv.CompositeInsert %cst-2_i32, %{{.*}}[1 : i32]
func.func @extended(%x: i32) -> (!spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>) {
  %zero = spirv.Constant 0 : i32
  %most = spirv.Constant -1 : i32
  %0 = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
  %1 = spirv.UMulExtended %most, %most : !spirv.struct<(i32, i32)>
  return %0, %1 : !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>
}

// -----

// CHECK: %[[BY_FOUR:.*]] = spirv.UMod %arg0, %cst4_i32
// CHECK: %[[KEPT:.*]] = spirv.UMod %{{[0-9]}}, %cst5_i32
// CHECK: %[[OTHER:.*]] = spirv.INotEqual %arg0, %cst4_i32
// CHECK: return %[[BY_FOUR]], %[[KEPT]], %[[OTHER]], %arg0
func.func @throughOthers(%x: i32) -> (i32, i32, i1, i32) {
  %twelve = spirv.Constant 12 : i32
  %four = spirv.Constant 4 : i32
  %five = spirv.Constant 5 : i32
  %0 = spirv.UMod %x, %twelve : i32
  %1 = spirv.UMod %0, %four : i32
  %2 = spirv.UMod %0, %five : i32
  %3 = spirv.IEqual %x, %four : i32
  %4 = spirv.LogicalNot %3 : i1
  %5 = spirv.Bitcast %x : i32 to f32
  %6 = spirv.Bitcast %5 : f32 to i32
  return %1, %2, %4, %6 : i32, i32, i1, i32
}

// -----

// An insertion that covers part of what is extracted is not looked through.
!nest = !spirv.array<2 x vector<2xi32>>
// CHECK: %[[PART:.*]] = spirv.CompositeExtract %{{[0-9]}}[1 : i32]
// CHECK: return %arg1, %cst4_i32, %[[PART]]
func.func @members(%whole: !nest, %x: i32) -> (i32, i32, vector<2xi32>) {
  %table = spirv.Constant [dense<[1, 2]> : vector<2xi32>, dense<[3, 4]> : vector<2xi32>] : !nest
  %0 = spirv.CompositeInsert %x, %table[1 : i32, 0 : i32] : i32 into !nest
  %1 = spirv.CompositeExtract %0[1 : i32, 0 : i32] : !nest
  %2 = spirv.CompositeExtract %0[1 : i32, 1 : i32] : !nest
  %3 = spirv.CompositeExtract %0[1 : i32] : !nest
  return %1, %2, %3 : i32, i32, vector<2xi32>
}

// -----

!row = !spirv.ptr<!spirv.array<2 x f32>, Function>
!rows = !spirv.ptr<!spirv.array<2 x !spirv.array<2 x f32>>, Function>
// CHECK: %[[AT:.*]] = spirv.AccessChain %arg0[%arg1, %arg1]
// CHECK-NEXT: %[[PICKED:.*]] = spirv.Select %arg2, %arg3, %arg4
// CHECK-NEXT: spirv.Store "Function" %[[AT]], %[[PICKED]]
// CHECK-NEXT: spirv.mlir.selection
spirv.func @stores(%p: !rows, %i: i32, %c: i1, %a: f32, %b: f32) "None" {
  %row = spirv.AccessChain %p[%i] : !rows, i32 -> !row
  %at = spirv.AccessChain %row[%i] : !row, i32 -> !spirv.ptr<f32, Function>
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^yes, ^no
  ^yes:
    spirv.Store "Function" %at, %a : f32
    spirv.Branch ^end
  ^no:
    spirv.Store "Function" %at, %b : f32
    spirv.Branch ^end
  ^end:
    spirv.mlir.merge
  }
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^yes, ^no
  ^yes:
    spirv.Store "Function" %at, %a ["Volatile"] : f32
    spirv.Branch ^end
  ^no:
    spirv.Store "Function" %at, %b : f32
    spirv.Branch ^end
  ^end:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

// PASSES: inline
spirv.module Logical GLSL450 {
  spirv.func @twice(%x: i32) -> i32 "None" {
    %0 = spirv.IAdd %x, %x : i32
    spirv.ReturnValue %0 : i32
  }
  spirv.func @early(%c: i1) "None" {
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^out, ^end
    ^out:
      spirv.Return
    ^end:
      spirv.mlir.merge
    }
    spirv.Return
  }
  // CHECK: @caller
  // CHECK-NEXT: spirv.FunctionCall @early
  // CHECK-NEXT: spirv.IAdd %arg0, %arg0
  spirv.func @caller(%x: i32, %c: i1) -> i32 "None" {
    spirv.FunctionCall @early(%c) : (i1) -> ()
    %0 = spirv.FunctionCall @twice(%x) : (i32) -> i32
    spirv.ReturnValue %0 : i32
  }
}
