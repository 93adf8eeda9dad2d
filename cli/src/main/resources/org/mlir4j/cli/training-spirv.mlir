!data = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @data bind(0, 0) : !data
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @roots() "None" {
    %zero = spirv.Constant 0 : i32
    %data = spirv.mlir.addressof @data : !data
    spirv.mlir.loop {
      spirv.Branch ^header(%zero : i32)
    ^header(%i: i32):
      %more = spirv.SLessThan %i, %zero : i32
      spirv.BranchConditional %more, ^body, ^merge
    ^body:
      %at = spirv.AccessChain %data[%zero, %i] : !data, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
      %x = spirv.Load "StorageBuffer" %at : f32
      %y = spirv.GL.Sqrt %x : f32
      spirv.Store "StorageBuffer" %at, %y : f32
      %next = spirv.IAdd %i, %i : i32
      spirv.Branch ^header(%next : i32)
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @roots, @id
  spirv.ExecutionMode @roots "LocalSize", 1, 1, 1
}
