// expected-error @below {{a struct or an array cannot hold !llvm.void}}
"my.op"() {a = !llvm.array<2 x void>} : () -> ()

// -----

// expected-error @below {{a struct or an array cannot hold !llvm.token}}
"my.op"() {a = !llvm.struct<(token)>} : () -> ()

// -----

// expected-error @below {{a struct or an array cannot hold !llvm.label}}
"my.op"() {a = !llvm.struct<"a", (label)>} : () -> ()

// -----

// expected-error @below {{struct "a" is written without its fields inside itself,}}
"my.op"() {a = !llvm.struct<"a">} : () -> ()

// -----

// expected-error @below {{only a struct with a name can be opaque}}
"my.op"() {a = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{struct "a" is written without its fields inside itself,}}
"my.op"() {a = !llvm.struct<"a", (struct<"a", (i32)>)>} : () -> ()

// -----

// expected-error @below {{struct "a" is already defined otherwise, as !llvm.struct<"a", (i8)>}}
"my.op"() {a = !llvm.struct<(struct<"a", (i8)>, struct<"a", (i32)>)>} : () -> ()

// -----

// expected-error @below {{struct "a" is already defined otherwise, as !llvm.struct<"a", opaque>}}
"my.op"() {a = !llvm.struct<(struct<"a", opaque>, struct<"a", ()>)>} : () -> ()

// -----

// expected-error @below {{a function cannot take !llvm.void}}
"my.op"() {a = !llvm.func<void (void)>} : () -> ()

// -----

// expected-error @below {{a function cannot return !llvm.label}}
"my.op"() {a = !llvm.func<label ()>} : () -> ()

// -----

// expected-error @below {{expected ')'}}
"my.op"() {a = !llvm.func<void (..., i32)>} : () -> ()

// -----

// expected-error @below {{expected a number}}
"my.op"() {a = !llvm.target<"a", 1, i32>} : () -> ()

// -----

// expected-error @below {{'addressSpace' must be an integer of type i32, not}}
"my.op"() {a = !llvm.ptr<i32>} : () -> ()

// -----

// expected-error @below {{expected a number}}
"my.op"() {a = !llvm.array<? x i32>} : () -> ()

// -----

// expected-error @below {{expected a type}}
"my.op"() {a = !llvm.array<2 x 2 x i32>} : () -> ()

// -----

// expected-error @below {{a vector cannot hold !llvm.struct<(i32)>}}
"my.op"() {a = vector<2x!llvm.struct<(i32)>>} : () -> ()

// -----

// expected-error @below {{a vector cannot hold !llvm.void}}
"my.op"() {a = vector<2x!llvm.void>} : () -> ()

// -----

// expected-error @below {{there is no type named 'llvm.nothing'}}
"my.op"() {a = !llvm.nothing} : () -> ()

// -----

// expected-error @below {{a target feature starts with + or - and}}
"my.op"() {a = #llvm.target_features<["sve"]>} : () -> ()

// -----

// expected-error @below {{a target feature starts with + or - and}}
"my.op"() {a = #llvm.target_features<["+a,+b"]>} : () -> ()

// -----

// expected-error @below {{the id of an alias scope must be a}}
"my.op"() {a = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()

// -----

// expected-error @below {{expected one of DWARF's names that start with DW_TAG_}}
"my.op"() {a = #llvm.di_basic_type<tag = DW_ATE_signed, name = "x">} : () -> ()

// -----

// expected-error @below {{expected one of DWARF's names that start with DW_TAG_}}
"my.op"() {a = #llvm.di_basic_type<tag = DW_TAG_nonsense, name = "x">} : () -> ()

// -----

// expected-error @below {{expected one of DWARF's names that start with DW_OP_}}
"my.op"() {a = #llvm.di_expression<[DW_OP_nonsense]>} : () -> ()

// -----

// expected-error @below {{'scope' is missing; it must be a DIScopeAttr}}
"my.op"() {a = #llvm.di_local_variable<name = "x">} : () -> ()

// -----

// expected-error @below {{'base_type' must be #llvm.tbaa_type_desc, not #llvm.tbaa_root}}
"my.op"() {a = #llvm.tbaa_tag<base_type = #llvm.tbaa_root, access_type = #llvm.tbaa_root, offset = 0>} : () -> ()

// -----

// expected-error @below {{flag "k" cannot be [1]; "CG Profile" takes a}}
"my.op"() {a = #llvm.mlir.module_flag<error, "k", [1]>} : () -> ()

// -----

// expected-error @below {{flag "CG Profile" cannot be 1 : i64; "CG}}
"my.op"() {a = #llvm.mlir.module_flag<error, "CG Profile", 1>} : () -> ()

// -----

// expected-error @below {{flag "ProfileSummary" cannot be 1 : i64; "CG Profile"}}
"my.op"() {a = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} : () -> ()

// -----

// expected-error @below {{expected any of nnan, ninf, nsz, arcp, contract, afn,}}
"my.op"() {a = #llvm.fastmath<quick>} : () -> ()
