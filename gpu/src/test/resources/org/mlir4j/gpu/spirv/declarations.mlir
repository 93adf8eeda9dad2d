// A module in the form that reading gives, so that it comes back the same.
spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, Int16, Int64, PhysicalStorageBufferAddresses], []> {
  spirv.SpecConstant @flag spec_id(1) = true
  spirv.SpecConstant @size = -5 : si16
  spirv.SpecConstantComposite @sizes (@size, @size) : vector<2xsi16>
  spirv.GlobalVariable @start initializer(@sizes) : !spirv.ptr<vector<2xsi16>, Private>
  spirv.GlobalVariable @list bind(2, 3) {non_writable} : !spirv.ptr<!spirv.struct<node, (i64 [0, Volatile], !spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [8]), Block>, StorageBuffer>
  spirv.func @outside(f32) "Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "größe", linkage_type = <Import>>}
  spirv.func @inside(%p: !spirv.ptr<i64, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}, %x: f32) -> si16 "None" {
    %big = spirv.Constant -81985529216486895 : i64
    spirv.Store "PhysicalStorageBuffer" %p, %big ["Aligned", 8] : i64
    %y = spirv.GL.Fma %x, %x, %x {relaxed_precision} : f32
    spirv.FunctionCall @outside(%y) : (f32) -> ()
    %pair = spirv.Constant [dense<[1.5, -0.0]> : vector<2xf32>, true] : !spirv.struct<(vector<2xf32>, i1)>
    %lane = spirv.CompositeExtract %pair[0 : i32, 1 : i32] : !spirv.struct<(vector<2xf32>, i1)>
    %size = spirv.mlir.referenceof @size : si16
    %minus = spirv.SpecConstantOperation wraps "spirv.SNegate"(%size) : (si16) -> si16
    spirv.ReturnValue %minus : si16
  }
}
