// expected-error @below {{it returns [], but @f gives [i32]}}
llvm.func @f() -> i32 { llvm.return }

// -----

// expected-error @below {{a function of the llvm dialect has at most}}
llvm.func @f() -> (i32, i32)

// -----

// expected-error @below {{a function of the llvm dialect cannot take or}}
llvm.func @f(index)

// -----

// expected-error @below {{a function of the llvm dialect cannot take or}}
llvm.func @f(!llvm.struct<(index)>)

// -----

// expected-error @below {{expected ')'}}
llvm.func @f(..., i32)

// -----

// expected-error @below {{a function without a body cannot have internal linkage}}
llvm.func internal @f()

// -----

// expected-error @below {{a function with a body cannot have common linkage}}
llvm.func common @f() { llvm.return }

// -----

// expected-error @below {{it cannot be both no_inline and always_inline}}
llvm.func @f() attributes {no_inline, always_inline} { llvm.return }

// -----

// expected-error @below {{optimize_none needs no_inline}}
llvm.func @f() attributes {optimize_none} { llvm.return }

// -----

// expected-error @below {{there is no comdat selector @c::@d}}
llvm.func @f() comdat(@c::@d)

// -----

// expected-error @below {{'llvm.noalias' stands on a pointer, not on i32}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @below {{'llvm.byval' takes a type}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{'llvm.signext' stands on an integer, not on !llvm.ptr}}
llvm.func @f(!llvm.ptr {llvm.signext})

// -----

// expected-error @below {{'llvm.align' takes an integer}}
llvm.func @f(!llvm.ptr {llvm.align = "8"})

// -----

// expected-error @below {{a result cannot have 'llvm.readonly'}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

// expected-error @below {{'res_attrs' must be a list of 0 dictionaries}}
llvm.func @f() -> (!llvm.void {llvm.noundef})

// -----

// expected-error @below {{its function has tag 1 twice}}
llvm.func @f() { llvm.blocktag <id = 1> llvm.blocktag <id = 1> llvm.return }

// -----

// expected-error @below {{it has 1 weight(s) for 2 successors}}
llvm.func @f(%b: i1) { llvm.cond_br %b weights([1]), ^a, ^a ^a: llvm.return }

// -----

// expected-error @below {{its weights cannot all be zero}}
llvm.func @f(%b: i1) { llvm.cond_br %b weights([0, 0]), ^a, ^a ^a: llvm.return }

// -----

// expected-error @below {{the cases must have type i32, not i64}}
llvm.func @f(%i: i32) { "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> () ^a: llvm.return }

// -----

// expected-error @below {{the block that it unwinds to must start with}}
llvm.func @f() attributes {personality = @f} { llvm.invoke @f() to ^a unwind ^a : () -> () ^a: llvm.return }

// -----

// expected-error @below {{it needs a clause, or 'cleanup'}}
llvm.func @f() attributes {personality = @f} { %0 = llvm.landingpad : i32 llvm.return }

// -----

// expected-error @below {{what it catches must be the address of a}}
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} { %0 = llvm.landingpad (catch %p : !llvm.ptr) : i32 llvm.return }

// -----

// expected-error @below {{its exceptions must have one type, not i32 and}}
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} { %0 = llvm.landingpad cleanup : i32 llvm.resume %p : !llvm.ptr }

// -----

// expected-error @below {{@v is variadic, so the call needs vararg(!llvm.func<void (...)>)}}
llvm.func @v(...) llvm.func @f() { llvm.call @v() : () -> () llvm.return }

// -----

// expected-error @below {{there is no llvm function @v}}
func.func private @v() llvm.func @f() { llvm.call @v() : () -> () llvm.return }

// -----

// expected-error @below {{expected ':' and a type, which only a string}}
llvm.mlir.global @g(1 : i32)

// -----

// expected-error @below {{it cannot have type index}}
llvm.mlir.global @g() : index

// -----

// expected-error @below {{it cannot have type !llvm.label}}
llvm.mlir.global @g() : !llvm.label

// -----

// expected-error @below {{expected an op}}
llvm.mlir.global @g() : i32, i32

// -----

// expected-error @below {{its string has type !llvm.array<2 x i8>, not !llvm.array<3}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>

// -----

// expected-error @below {{with common linkage it must start as zero}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error @below {{with appending linkage it must be an array}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{its alignment must be a power of two, not}}
llvm.mlir.global @g() {alignment = 3} : i32

// -----

// expected-error @below {{its address space cannot be negative}}
llvm.mlir.global @g() {addr_space = -1 : i32} : i32

// -----

// expected-error @below {{a global of type !llvm.target<"x"> is not possible}}
llvm.mlir.global @g() : !llvm.target<"x">

// -----

// expected-error @below {{a global of type !llvm.target<"spirv.x"> can only be initialized}}
llvm.mlir.global @g(0 : i32) : !llvm.target<"spirv.x">

// -----

// expected-error @below {{its initializer must return i32, not []}}
llvm.mlir.global @g() : i32 { llvm.return }

// -----

// expected-error @below {{it cannot have both a value and an initializer}}
llvm.mlir.global @g(1 : i32) : i32 { %0 = llvm.mlir.zero : i32 llvm.return %0 : i32 }

// -----

// expected-error @below {{an op with effects cannot stand in an initializer}}
llvm.mlir.global @g() : i32 { %p = llvm.mlir.zero : !llvm.ptr %0 = llvm.load %p : !llvm.ptr -> i32 llvm.return %0 : i32 }

// -----

// expected-error @below {{@g is in address space 1, so its address}}
llvm.mlir.global @g() {addr_space = 1 : i32} : i32 llvm.func @f() { %0 = llvm.mlir.addressof @g : !llvm.ptr llvm.return }

// -----

// expected-error @below {{@g must be a function, or an alias of}}
llvm.mlir.global @g() : i32 llvm.func @f() { %0 = llvm.dso_local_equivalent @g : !llvm.ptr llvm.return }

// -----

// expected-error @below {{@g cannot have extern_weak linkage}}
llvm.func extern_weak @g() llvm.func @f() { %0 = llvm.dso_local_equivalent @g : !llvm.ptr llvm.return }

// -----

// expected-error @below {{its initializer must return a pointer}}
llvm.mlir.alias external @a : i32 { %0 = llvm.mlir.zero : i32 llvm.return %0 : i32 }

// -----

// expected-error @below {{it cannot have common linkage}}
llvm.mlir.alias common @a : i32 { %0 = llvm.mlir.zero : !llvm.ptr llvm.return %0 : !llvm.ptr }

// -----

// expected-error @below {{its resolver @r must be a function that is}}
llvm.func @r() -> !llvm.ptr llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

// expected-error @below {{its resolver must return a pointer, and be one}}
llvm.func @r() { llvm.return } llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

// expected-error @below {{@r must be an llvm function that is defined}}
llvm.func @r() llvm.mlir.global_ctors ctors = [@r], priorities = [0 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{it needs a priority and data for each of}}
llvm.mlir.global_dtors dtors = [], priorities = [0 : i32], data = []

// -----

// expected-error @below {{its data must be symbols or #llvm.zero, not 1}}
llvm.func @r() { llvm.return } llvm.mlir.global_ctors ctors = [@r], priorities = [0 : i32], data = [1]

// -----

// expected-error @below {{only selectors can stand in 'llvm.comdat'}}
llvm.comdat @c { llvm.func @f() }

// -----

// expected-error @below {{'flags' must be a list in which each is}}
llvm.module_flags [1]

// -----

// expected-error @below {{in the data layout's 'i64:7', an alignment must be}}
module attributes {llvm.data_layout = "e-i64:7"} {}

// -----

// expected-error @below {{'q' cannot stand in a data layout}}
module attributes {llvm.data_layout = "e-q"} {}

// -----

// expected-error @below {{the preferred alignment of !llvm.ptr is below the one}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 32]> : vector<3xi64>>} {}

// -----

// expected-error @below {{only the empty struct, which stands for all, takes}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<8> : vector<1xi64>>} {}
