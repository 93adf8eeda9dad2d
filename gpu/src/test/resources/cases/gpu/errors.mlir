func.func @f(%n: index) {
  // expected-error @+1 {{needs the attribute 'gpu.container_module'}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
// -----
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @other() kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{there is no function @m::@k}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{is not a kernel}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{it passes [], but @m::@k takes [f32]}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
gpu.module @m {
  // expected-error @+1 {{a kernel cannot have results}}
  gpu.func @k(%x: f32) -> f32 kernel { gpu.return %x : f32 }
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{an attribution must be a memref in #gpu.address_space<workgroup>}}
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) workgroup(%t : memref<4xf32, #gpu.address_space<private>>) { gpu.terminator }
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{xor cannot combine values of type f32}}
  %r = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{either a named operation or a body}}
  %r = gpu.all_reduce %x {} : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{powers of two}}
  %r = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{its offset must be from 0 to 3}}
  %r, %ok = gpu.rotate %x, 4, 4 : f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{it takes a lane}}
  %r = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{cannot be copied}}
  gpu.memcpy %a, %b : memref<4xf32>, memref<5xf32>
  return
}
// -----
func.func @f(%a: memref<4xf32>, %x: i32) {
  // expected-error @+1 {{cannot be filled}}
  gpu.memset %a, %x : memref<4xf32>, i32
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{its type must be}}
  %m = gpu.dynamic_shared_memory : memref<?xi8>
  return
}
// -----
func.func @f(%a: !gpu.mma_matrix<16x16xf16, "AOp">, %m: memref<16x16xf16>, %i: index) {
  // expected-error @+1 {{can be stored}}
  gpu.subgroup_mma_store_matrix %a, %m[%i, %i] {leadDimension = 16 : index} : !gpu.mma_matrix<16x16xf16, "AOp">, memref<16x16xf16>
  return
}
// -----
func.func @f(%i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{spread over 32 lanes}}
  gpu.warp_execute_on_lane_0(%i)[32] args(%v : vector<2xf32>) { ^bb0(%w: vector<32xf32>): }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{only one mask}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}
// -----
// expected-error @+1 {{is not a target}}
gpu.module @m [1] {}
// -----
// expected-error @+1 {{needs a name for its token}}
gpu.wait async
