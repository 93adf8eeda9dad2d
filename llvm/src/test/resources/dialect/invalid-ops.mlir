llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer, or a}}
  %0 = llvm.add %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected one of eq, ne, slt, sle, sgt, sge,}}
  %0 = llvm.icmp "less" %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer or a}}
  %0 = llvm.icmp "eq" %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has,}}
  %0 = llvm.fcmp "oeq" %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{i32 must be wider than i32}}
  %0 = llvm.sext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{vector<2xi32> and i64 must both be scalars, or vectors}}
  %0 = llvm.zext %v : vector<2xi32> to i64
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{vector<2xi32> and vector<3xi64> must both be scalars, or vectors}}
  %0 = llvm.zext %v : vector<2xi32> to vector<3xi64>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{it cannot turn !llvm.ptr into i64: pointers stay pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{it cannot turn !llvm.ptr into !llvm.ptr<1>: pointers stay pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{it cannot turn !llvm.ptr into vector<1x!llvm.ptr>: pointers stay pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{operand 'operand' must be a type that LLVM has,}}
  %0 = llvm.bitcast %s : !llvm.struct<(i32, f32)> to i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result 'result' must be !llvm.ptr, not i32}}
  %0 = llvm.alloca %i x i32 : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{there are 0 type(s) for 1 operand(s)}}
  %0 = llvm.alloca %i x i32 : () -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'alignment' must be an integer of type i64, not}}
  %0 = llvm.alloca %i x i32 {alignment = "8"} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{!llvm.target<"x"> cannot lie in memory}}
  %0 = llvm.alloca %i x !llvm.target<"x"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{an index into !llvm.struct<(i32)> must be a constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{!llvm.struct<(i32)> has no member 1}}
  %0 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{i32 has nothing inside to index}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{there are 0 type(s) for 1 operand(s)}}
  %0 = llvm.getelementptr %p[%i] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'inbounds_flag' stands only with 'nusw'; write 'inbounds'}}
  %0 = llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{result 'result' must be a type that LLVM has,}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"o", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{result 'result' must be a type that LLVM has,}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.target<"x">
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an atomic access needs an alignment}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{its ordering cannot be release}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an atomic access needs a number or a pointer}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{it cannot be atomic on vector<2xi32>}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{only an atomic access has a syncscope}}
  %0 = llvm.load %p {syncscope = "a"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'tbaa' must be a list in which each is}}
  %0 = llvm.load %p {tbaa = [1]} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{only a pointer can be dereferenceable, not i32}}
  %0 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{its ordering cannot be acquire}}
  llvm.store %i, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'fadd' cannot work on i32}}
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr) {
  // expected-error @below {{'add' cannot work on f32}}
  %0 = llvm.atomicrmw add %p, %f monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%b: i1, %p: !llvm.ptr) {
  // expected-error @below {{an atomic access needs a number or a pointer}}
  %0 = llvm.atomicrmw xchg %p, %b monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{its ordering must be at least monotonic, not unordered}}
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%b: i1, %p: !llvm.ptr) {
  // expected-error @below {{an atomic access needs a number or a pointer}}
  %0 = llvm.cmpxchg %p, %b, %b monotonic monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{a failure writes nothing, so its ordering cannot be}}
  %0 = llvm.cmpxchg %p, %i, %i monotonic release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{its ordering must be acquire, release, acq_rel or seq_cst,}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{!llvm.struct<(i32, f32)> has no member 2}}
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{i32 has no member 0}}
  %0 = llvm.extractvalue %s[0, 0] : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{its result types should be [f32], not [i32]}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{the member has type f32, not i32}}
  %0 = "llvm.insertvalue"(%s, %i) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>, i32) -> !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected a type with elements, not i32}}
  %0 = llvm.extractelement %i[%i : i32] : i32
  llvm.return
}

// -----

llvm.func @f(%w: vector<[2]xi32>) {
  // expected-error @below {{only lane 0 of a scalable vector can be}}
  %0 = llvm.shufflevector %w, %w [0, 1] : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{1 : i32 is not a value of type}}
  %0 = llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{1 : i32 is not a value of type}}
  %0 = llvm.mlir.constant(1 : i32) : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{1.000000e+00 : f32 is not a value of type}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{1.000000e+00 : f32 is not a value of type}}
  %0 = llvm.mlir.constant(1.0 : f32) : i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{"ab" is not a value of type !llvm.array<3 x}}
  %0 = llvm.mlir.constant("ab") : !llvm.array<3 x i8>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{vector<3xi32> has no room for exactly 2 element(s)}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<3xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{dense<1> : vector<2xi32> is not a value of type}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{dense<1.000000e+00> : vector<2xf32> is not a value of type}}
  %0 = llvm.mlir.constant(dense<1.0> : vector<2xf32>) : vector<2xf64>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{all lanes of a scalable vector must be equal}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{i32 has no room for exactly 1 element(s)}}
  %0 = llvm.mlir.constant(dense<1> : vector<1xi32>) : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{!llvm.struct<(i32, i32)> needs a list of 2 member(s), not}}
  %0 = llvm.mlir.constant([1 : i32]) : !llvm.struct<(i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{[1 : i32] is not a value of type}}
  %0 = llvm.mlir.constant([1 : i32]) : !llvm.struct<(i64)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{[[1 : i32]] is not a value of type}}
  %0 = llvm.mlir.constant([[1 : i32]]) : !llvm.struct<(struct<(i32)>)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{[1 : i32] is not a value of type}}
  %0 = llvm.mlir.constant([1 : i32]) : !llvm.array<1 x i32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{!llvm.struct<(i32)> needs a list of 1 member(s), not 1}}
  %0 = llvm.mlir.constant([1 : i32]) : !llvm.array<1 x struct<(i32)>>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{!llvm.struct<(i32)> needs a list of 1 member(s), not [1}}
  %0 = llvm.mlir.constant([[1 : i32, 2 : i32]]) : !llvm.array<1 x struct<(i32)>>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{[#llvm.zero] is not a value of type !llvm.array<1 x}}
  %0 = llvm.mlir.constant([#llvm.zero]) : !llvm.array<1 x i32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{[@f] is not a value of type !llvm.array<1 x}}
  %0 = llvm.mlir.constant([@f]) : !llvm.array<1 x ptr>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{[] is not a value of type i32}}
  %0 = llvm.mlir.constant([]) : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{@f is not a value of type !llvm.ptr}}
  %0 = llvm.mlir.constant(@f) : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{0 : i32 is not a value of type}}
  %0 = llvm.mlir.constant(0 : i32) : !llvm.target<"spirv.x">
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{!llvm.target<"x"> has no zero}}
  %0 = llvm.mlir.zero : !llvm.target<"x">
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{there is no llvm global or function @missing}}
  %0 = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{@missing must be a function, or an alias of}}
  %0 = llvm.dso_local_equivalent @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{@f has no block with tag 1}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{there is no llvm function @missing}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{the call has type () -> (), but the}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{it needs the name of a function, or a}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{%p is used as () -> (), but has}}
  llvm.call %p() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{a call has one result that is not void,}}
  %0 = llvm.call %p() : !llvm.ptr, () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{a call has one result that is not void,}}
  %0:2 = llvm.call %p() : !llvm.ptr, () -> (i32, i32)
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'vararg' must be the type of a variadic function,}}
  llvm.call %p(%i) vararg(!llvm.func<void (i32)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{the call has type (i32) -> (), but the}}
  llvm.call %p(%i) vararg(!llvm.func<void (f32, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{the call has type (i32) -> (), but the}}
  llvm.call %p(%i) vararg(!llvm.func<i32 (...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{there are 1 type(s) for 2 operand(s)}}
  llvm.call %p() ["a"(%i, %i : i32)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{it needs the name of a function, or a}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{it needs a string as the tag of each}}
  "llvm.call"(%p) <{op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{the name of an intrinsic starts with 'llvm.', unlike}}
  llvm.call_intrinsic "sqrt"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{it cannot be a 'musttail' call}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{its function needs a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'operand' must be a float that LLVM has,}}
  %0 = llvm.intr.sqrt(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{its result must be a struct of two f32}}
  %0 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{vector<2xi32> and i64 must hold one type of element}}
  %0 = "llvm.intr.vector.reduce.add"(%v) : (vector<2xi32>) -> i64
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>, %w: vector<[2]xi32>) {
  // expected-error @below {{the scalable vector<[2]xi32> cannot be part of the fixed}}
  %0 = llvm.intr.vector.insert %w, %v[0] : vector<[2]xi32> into vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{vector<8192xi32> has more than 2^17 bits}}
  %0 = llvm.intr.vector.extract %v[0] : vector<8192xi32> from vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{its result must be twice as long as vector<2xi32>,}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<2xi32>, vector<2xi32>) -> vector<3xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{it must stand directly inside a module}}
  llvm.linker_options ["-lm"]
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{a symbol cannot stand in 'llvm.func', which has no}}
  llvm.mlir.global @g(1 : i32) : i32
  llvm.return
}
