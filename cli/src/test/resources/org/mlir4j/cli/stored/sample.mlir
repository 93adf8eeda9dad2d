#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, dwarfAddressSpace = 3>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #pointer>
#function = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "step", file = #file, line = 3, subprogramFlags = "Definition|Optimized", type = #signature>
module @sample attributes {
  sample.numbers = [true, -3 : i7, 200 : ui8, -1 : si33, 7 : index, -170141183460469231731687303715884105728 : i128, 1.5 : bf16, 2.5 : f80, 0.5 : f8E5M2],
  sample.names = {text = "a\00b", typed = "s" : i32, flat = @a, nested = @a::@b::@c, flag},
  sample.dense = [dense<[true, false, true, true, false, false, true, false, true]> : vector<9xi1>, dense<true> : tensor<20xi1>, dense<[-1, 2]> : tensor<2xi3>,
                  dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>, dense<> : tensor<0xi32>, sparse<[[0, 1]], [7]> : tensor<2x2xi32>, dense<["x", "y"]> : tensor<2x!llvm.ptr>,
                  array<i1: true, false>, array<f32: 1.5>, array<i64>, dense_resource<weights> : tensor<2xi32>, dense_resource<absent> : tensor<1xi8>],
  sample.types = [none, tuple<f16, f128>, tensor<*xf32>, tensor<?x2xi8, "tag">, memref<*xf32, 2>, memref<4xf32, strided<[2], offset: ?>, 1>, vector<2x[4]xf64>, affine_set<(d0) : (d0 >= 0)>],
  sample.debug = [#llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_deref]>, #llvm.loop_annotation<mustProgress = true, unroll = <count = 2 : i32>>]
} {
  llvm.mlir.global internal @count(0 : i32) : i32
  llvm.func @step(%p: !llvm.ptr loc(unknown), %a: i32 loc("a")) -> i32 {
    %q = llvm.getelementptr inbounds %p[%a] : (!llvm.ptr, i32) -> !llvm.ptr, i32 loc("a.c":4:2 to 5:9)
    llvm.br ^define loc(callsite("a.c":6:1 at "b.c":70000000:900))
  ^use:
    llvm.return %b : i32
  ^define:
    %b = llvm.add %a, %a overflow<nsw> : i32 loc(fused["a.c":7:1, "name"("a.c":8:1)])
    llvm.br ^use
  } loc(fused<#function>["a.c":3:1])
  func.func @sum(%m: memref<8xindex>, %n: index) -> index {
    %view = memref.subview %m[%n] [2] [1] : memref<8xindex> to memref<2xindex, strided<[1], offset: ?>>
    %flat = affine.linearize_index disjoint [%n, %n] by (4, 2) : index
    %sum = scf.for %i = %n to %flat step %n iter_args(%s = %n) -> index {
      %t = arith.addi %s, %n overflow<nuw> {sample.note = 1} : index
      scf.yield %t : index
    }
    return %sum : index
  }
}
{-#
  dialect_resources: { builtin: { weights: "0x400000000100000002000000" } },
  external_resources: { tool: { blob: "0x080000000102", on: true, text: "hello" } }
#-}
