llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{the result must be f32}}
  %0 = nvvm.shfl.sync up %i, %f, %i, %i : f32 -> i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{does not combine}}
  %0 = nvvm.redux.sync xor %f, %i : f32 -> f32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %c: i1) {
  // expected-error @below {{gives an i1}}
  %0 = nvvm.vote.sync any %i, %c -> i32
  llvm.return
}

// -----
llvm.func @f(%i: i32) {
  // expected-error @below {{a struct of i32 and i1}}
  %0 = nvvm.match.sync all %i, %i : i32 -> i32
  llvm.return
}

// -----
llvm.func @f(%i: i32) {
  // expected-error @below {{needs the id}}
  nvvm.barrier number_of_threads = %i
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @below {{may be equal only}}
  %0 = nvvm.read.ptx.sreg.laneid range <i32, 5, 5> : i32
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @below {{a multiple of 8}}
  nvvm.setmaxregister increase 100
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @below {{from 0 to 15}}
  nvvm.pmevent id = 20
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @below {{needs a 'space'}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  llvm.return
}

// -----
llvm.func @f(%i: i32, %s: !llvm.ptr<3>) {
  // expected-error @below {{cta or cluster}}
  %0 = nvvm.mbarrier.test.wait %s, %i {scope = #nvvm.mem_scope<sys>} : !llvm.ptr<3>, i32 -> i1
  llvm.return
}

// -----
llvm.func @f(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
  // expected-error @below {{for 16 bytes}}
  nvvm.cp.async.shared.global %s, %g, 4, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{from 3 to 5 coordinates}}
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i, %i] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----
llvm.func @f(%s: !llvm.ptr<3>) {
  // expected-error @below {{generic, global or local}}
  nvvm.prefetch level = L1, %s : !llvm.ptr<3>
  llvm.return
}

// -----
llvm.func @f(%f: f32) {
  // expected-error @below {{cannot convert the format}}
  %0 = nvvm.convert.f32x2.to.f6x2 %f, %f : i16 (f8E5M2)
  llvm.return
}

// -----
llvm.func @f(%f: f32) {
  // expected-error @below {{needs random bits}}
  %0 = nvvm.convert.f32x2.to.f16x2 %f, %f {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  llvm.return
}

// -----
llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{too short}}
  %0 = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %g: !llvm.ptr<1>) {
  // expected-error @below {{has a matrix A of f32}}
  %0 = nvvm.wmma.load %g, %i {eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<a>, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32, k = 16 : i32} : (!llvm.ptr<1>) -> f64
  llvm.return
}

// -----
llvm.func @f(%f: f32) {
  // expected-error @below {{A must be 2 registers}}
  %0 = nvvm.mma.sync A[%f] B[%f] C[%f] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 4>} : (f32, f32, f32) -> !llvm.struct<(f32)>
  llvm.return
}

// -----
// expected-error @below {{one to three sizes}}
llvm.func @f() attributes {nvvm.maxntid = 4 : i32}

// -----
gpu.module @old [#nvvm.target<chip = "sm_70">] {
  llvm.func @f() {
    // expected-error @below {{sm_70, does not have}}
    nvvm.cluster.wait
    llvm.return
  }
}
