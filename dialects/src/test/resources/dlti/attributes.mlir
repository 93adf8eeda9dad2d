// CHECK: #dlti.dl_spec<index = 32 : i64, i64 = dense<[32, 64]> : vector<2xi64>, "dlti.endianness" = "big">
// CHECK-SAME: #dlti.map<f32 = #dlti.dl_entry<"a", #dlti.function_pointer_alignment<32, function_dependent = true>>>
// CHECK-SAME: #dlti.target_system_spec<"cpu" = #dlti.target_device_spec<"cores" = 2 : i32>>
module attributes {
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32>, i64 = dense<[32, 64]> : vector<2xi64>, "dlti.endianness" = "big">,
  dlti.map = #dlti.map<f32 = #dlti.dl_entry<"a", #dlti.function_pointer_alignment<32, function_dependent = true>>>,
  dlti.target_system_spec = #dlti.target_system_spec<"cpu" = #dlti.target_device_spec<"cores" = 2 : i32>>
} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<index = 64, "dlti.endianness" = "big">} {}
}
// -----
// expected-error @+1 {{given twice}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1, "a" = 2>} {}
// -----
// expected-error @+1 {{cannot be empty}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"" = 1>} {}
// -----
// expected-error @+1 {{expected an entry}}
module attributes {dlti.dl_spec = #dlti.dl_spec<1>} {}
// -----
// expected-error @+1 {{has no entry "dlti.colour"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}
// -----
// expected-error @+1 {{must be "big" or "little"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}
// -----
// expected-error @+1 {{must be its width}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}
// -----
// expected-error @+1 {{one or two alignments}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = 32>} {}
// -----
// expected-error @+1 {{preferred alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<[32, 16]> : vector<2xi64>>} {}
// -----
// expected-error @+1 {{takes no layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<tensor<f32> = 1>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<"my.key" = 1>} { // expected-note {{that layout is here}}
  // expected-error @+1 {{one around it has 1}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"my.key" = 2>} {}
}
// -----
// expected-error @+1 {{no attribute 'dlti.other'}}
"my.op"() {dlti.other} : () -> ()
// -----
// expected-error @+1 {{must be a #dlti.map}}
"my.op"() {dlti.map = #dlti.dl_spec<>} : () -> ()
// -----
// expected-error @+1 {{must be a #dlti.target_device_spec}}
"my.op"() {a = #dlti.target_system_spec<"cpu" = 1>} : () -> ()
// -----
// expected-error @+1 {{one or more entries}}
"my.op"() {a = #dlti.target_device_spec<>} : () -> ()
