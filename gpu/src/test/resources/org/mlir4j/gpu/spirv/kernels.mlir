// Two Vulkan kernels that use most of what a binary can hold.
!floats = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
!longs = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i64, stride=8> [0])>, StorageBuffer>
!bytes = !spirv.ptr<!spirv.struct<(!spirv.struct<(i8 [0], f64 [8])> [0])>, StorageBuffer>
!inner = !spirv.ptr<!spirv.struct<(i8 [0], f64 [8])>, StorageBuffer>
!pushed = !spirv.ptr<!spirv.struct<(i32 [0])>, PushConstant>
!shared = !spirv.ptr<!spirv.array<64 x f32>, Workgroup>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3,
    [Shader, Int8, Int64, Int64Atomics, Float64, StorageBuffer8BitAccess, GroupNonUniformArithmetic, GroupNonUniformShuffle],
    [SPV_KHR_8bit_storage]>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.GlobalVariable @count : !pushed
    spirv.GlobalVariable @tile : !shared
    spirv.SpecConstant @scale spec_id(3) = 2.0 : f32
    spirv.func @thread() -> i32 "None" {
      %p = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
      %ids = spirv.Load "Input" %p : vector<3xi32>
      %x = spirv.CompositeExtract %ids[0 : i32] : vector<3xi32>
      spirv.ReturnValue %x : i32
    }
    spirv.func @sum(%data: !floats {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) "None"
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>} {
      %c0 = spirv.Constant 0 : i32
      %c1 = spirv.Constant 1 : i32
      %u1 = spirv.Constant 1 : ui32
      %zero = spirv.Constant 0.0 : f32
      %x = spirv.FunctionCall @thread() : () -> i32
      %pushed = spirv.mlir.addressof @count : !pushed
      %pn = spirv.AccessChain %pushed[%c0] : !pushed, i32 -> !spirv.ptr<i32, PushConstant>
      %n = spirv.Load "PushConstant" %pn : i32
      %total = spirv.mlir.loop -> f32 {
        spirv.Branch ^header(%c0, %zero : i32, f32)
      ^header(%i: i32, %sum: f32):
        %more = spirv.mlir.selection -> i1 {
          %first = spirv.IEqual %i, %c0 : i32
          %below = spirv.SLessThan %i, %n : i32
          spirv.BranchConditional %first, ^merge(%first : i1), ^merge(%below : i1)
        ^merge(%go: i1):
          spirv.mlir.merge %go : i1
        }
        spirv.BranchConditional %more, ^body, ^merge
      ^body:
        %fresh = spirv.Variable init(%zero) : !spirv.ptr<f32, Function>
        %row = spirv.mlir.loop control(Unroll) -> f32 {
          spirv.Branch ^header(%c0, %sum : i32, f32)
        ^header(%j: i32, %partial: f32):
          %again = spirv.SLessThan %j, %i : i32
          spirv.BranchConditional %again [9, 1], ^continue, ^merge(%partial : f32)
        ^continue:
          %term = spirv.mlir.selection -> f32 {
            spirv.Switch %j : i32, [
              default: ^load,
              0: ^merge(%zero : f32),
              7: ^merge(%zero : f32)
            ]
          ^load:
            %at = spirv.AccessChain %data[%c0, %j] : !floats, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
            %value = spirv.Load "StorageBuffer" %at ["Aligned", 4] : f32
            %root = spirv.GL.Sqrt %value : f32
            spirv.Branch ^merge(%root : f32)
          ^merge(%picked: f32):
            spirv.mlir.merge %picked : f32
          }
          %added = spirv.FAdd %partial, %term {no_contraction} : f32
          %j1 = spirv.IAdd %j, %c1 : i32
          spirv.Branch ^header(%j1, %added : i32, f32)
        ^merge(%done: f32):
          spirv.mlir.merge %done : f32
        }
        spirv.Store "Function" %fresh, %row : f32
        %i1 = spirv.IAdd %i, %c1 : i32
        spirv.Branch ^header(%i1, %row : i32, f32)
      ^merge:
        spirv.mlir.merge %sum : f32
      }
      %all = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %total : f32 -> f32
      %next = spirv.GroupNonUniformShuffleXor <Subgroup> %all, %u1 : f32, ui32
      %tile = spirv.mlir.addressof @tile : !shared
      %slot = spirv.AccessChain %tile[%x] : !shared, i32 -> !spirv.ptr<f32, Workgroup>
      %scale = spirv.mlir.referenceof @scale : f32
      %scaled = spirv.FMul %next, %scale : f32
      spirv.Store "Workgroup" %slot, %scaled : f32
      spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
      spirv.Return
    }
    spirv.func @tally(%counts: !longs {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>},
                      %small: !bytes {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>},
                      %step: i64 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 2), StorageBuffer>}) "None"
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
      %c0 = spirv.Constant 0 : i32
      %c1 = spirv.Constant 1 : i32
      %at = spirv.AccessChain %counts[%c0, %c1] : !longs, i32, i32 -> !spirv.ptr<i64, StorageBuffer>
      %old = spirv.AtomicIAdd <Device> <None> %at, %step : !spirv.ptr<i64, StorageBuffer>
      %pair = spirv.AccessChain %small[%c0] : !bytes, i32 -> !inner
      %byte = spirv.AccessChain %pair[%c0] : !inner, i32 -> !spirv.ptr<i8, StorageBuffer>
      %minus = spirv.Constant -3 : i8
      spirv.Store "StorageBuffer" %byte, %minus : i8
      %table = spirv.Constant dense<[[1.5, 2.5], [3.5, 4.5]]> : tensor<2x2xf64> : !spirv.array<2 x !spirv.array<2 x f64>>
      %entry = spirv.CompositeExtract %table[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x f64>>
      %real = spirv.AccessChain %pair[%c1] : !inner, i32 -> !spirv.ptr<f64, StorageBuffer>
      spirv.Store "StorageBuffer" %real, %entry : f64
      spirv.Return
    }
  }
}
