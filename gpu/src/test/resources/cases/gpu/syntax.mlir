// CHECK: gpu.func @scale(%arg0: memref<8xf32>) workgroup(%arg1 : memref<8xf32, #gpu.address_space<workgroup>> {my.tag}) private(%arg2 : memref<1xf32>) kernel attributes {known_block_size = array<i32: 8, 1, 1>}
// CHECK: %thread_id_x = gpu.thread_id x upper_bound 8
// CHECK: %shuffleResult, %valid = gpu.shuffle up
// CHECK: gpu.subgroup_reduce maxnumf %{{.*}} uniform cluster(size = 4, stride = 2)
// CHECK: gpu.launch_func async [%0] @device::@scale clusters in (%arg0, %arg0, %arg0) blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) : i32 dynamic_shared_memory_size %arg0 args(%memref : memref<8xf32>)
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @scale(%data: memref<8xf32>) workgroup(%tile : memref<8xf32, #gpu.address_space<workgroup>> {my.tag}) private(%own : memref<1xf32>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %i = gpu.thread_id x upper_bound 8
      %lane = gpu.lane_id
      %groups = gpu.num_subgroups : index
      %x = memref.load %data[%i] : memref<8xf32>
      %one = arith.constant 1 : i32
      %y, %ok = gpu.shuffle up %x, %one, %one : f32
      %z, %fine = gpu.rotate %y, 1, 4 : f32
      %first = gpu.subgroup_broadcast %z, first_active_lane : f32
      %most = gpu.subgroup_reduce maxnumf %first uniform cluster(size = 4, stride = 2) : (f32) -> f32
      %all = gpu.all_reduce %most {
      ^bb0(%a: f32, %b: f32):
        gpu.yield %a : f32
      } : (f32) -> f32
      %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "%f\0A", %all : f32
      gpu.return
    }
  }
  func.func @host(%n: i32, %from: memref<8xf32>) {
    gpu.set_default_device %n
    %data, %made = gpu.alloc async host_shared () : memref<8xf32>
    %copied = gpu.memcpy async [%made] %data, %from : memref<8xf32>, memref<8xf32>
    %ran = gpu.launch_func async [%copied] @device::@scale clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32 dynamic_shared_memory_size %n args(%data : memref<8xf32>)
    gpu.dealloc [%ran] %data : memref<8xf32>
    return
  }
}
// -----
// CHECK: gpu.launch async clusters({{.*}}) blocks({{.*}}) threads({{.*}}) module(@m) function(@k) workgroup(%{{.*}} : memref<4xi32, 3>) {
func.func @launch(%n: index) {
  %done = gpu.launch async clusters(%cx, %cy, %cz) in (%a = %n, %b = %n, %c = %n) blocks(%bx, %by, %bz) in (%d = %n, %e = %n, %f = %n) threads(%tx, %ty, %tz) in (%g = %n, %h = %n, %i = %n) module(@m) function(@k) workgroup(%tile : memref<4xi32, 3>) {
    %x = memref.load %tile[%cx] : memref<4xi32, 3>
    gpu.terminator
  }
  return
}
// -----
// CHECK: gpu.subgroup_mma_compute {{.*}} : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf32, "COp">
// CHECK: gpu.warp_execute_on_lane_0(%arg1)[32] args(%arg3 : vector<1xf32>) -> (vector<1xf32>) {
func.func @matrices(%m: memref<16x16xf16>, %i: index, %x: f32, %part: vector<1xf32>) {
  %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : memref<16x16xf16> -> !gpu.mma_matrix<16x8xf16, "AOp">
  %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index, transpose} : memref<16x16xf16> -> !gpu.mma_matrix<8x16xf16, "BOp">
  %c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x16xf32, "COp">
  %d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf32, "COp">
  %e = gpu.subgroup_mma_elementwise negatef %d : (!gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
  %r = gpu.warp_execute_on_lane_0(%i)[32] args(%part : vector<1xf32>) -> (vector<1xf32>) {
  ^bb0(%whole: vector<32xf32>):
    gpu.yield %whole : vector<32xf32>
  }
  return
}
// -----
// CHECK: %spmat = gpu.create_csr
// CHECK: gpu.spmv %spmat{ TRANSPOSE}, %dnTensor, %dnTensor, %arg2 : memref<?xf64> into f64
func.func @sparse(%n: index, %places: memref<?xindex>, %values: memref<?xf64>) {
  %a = gpu.create_csr %n, %n, %n, %places, %places, %values : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %x = gpu.create_dn_tensor %values, %n : index into memref<?xf64>
  gpu.spmv %a{TRANSPOSE}, %x, %x, %values : memref<?xf64> into f64
  gpu.destroy_sp_mat %a
  return
}
// -----
// CHECK: gpu.binary @built <#gpu.select_object<0 : i64>> [#gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"b", () -> ()>]>, assembly = "text">]
gpu.binary @built <#gpu.select_object<0>> [#gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"b", () -> ()>, #gpu.kernel_metadata<"a", () -> ()>]>, assembly = "text">]
// -----
// CHECK: mapping = [#gpu.warp<linear_dim_0>, #gpu.mask<15>]
func.func @masked() {
  scf.forall (%i) in (4) {} {mapping = [#gpu.warp<linear_dim_0>, #gpu.mask<15>]}
  return
}
