// CHECK: func.func private @declared(i32 {my.flag}, f32) -> (i1 {my.note = 1 : i64}, () -> ())
func.func private @declared(i32 {my.flag}, f32) -> (i1 {my.note = 1}, () -> ())

// CHECK: func.func @twice(%arg0: i32) -> i32 attributes {no_inline} {
// CHECK-NEXT: %f = constant @twice : (i32) -> i32
// CHECK-NEXT: %0 = call_indirect %f(%arg0) : (i32) -> i32
// CHECK-NEXT: %1 = call @twice(%0) : (i32) -> i32
// CHECK-NEXT: return %1 : i32
func.func @twice(%x: i32) -> i32 attributes {no_inline} {
  %self = func.constant @twice : (i32) -> i32
  %once = func.call_indirect %self(%x) : (i32) -> i32
  %again = func.call @twice(%once) : (i32) -> i32
  func.return %again : i32
}
// -----
// expected-error @+1 {{a declaration cannot be public}}
func.func @declared()
// -----
// expected-error @+1 {{either all arguments have names}}
func.func private @mixed(%a: i32, i32)
// -----
func.func @f(%x: i32) -> i64 {
  return %x : i32 // expected-error {{it returns [i32], but @f gives [i64]}}
}
// -----
func.func @f() {
  call @g() : () -> () // expected-error {{there is no function @g}}
  return
}
// -----
func.func @f(%x: i32) {
  call @f() : () -> () // expected-error {{but @f has type (i32) -> ()}}
  return
}
// -----
func.func @f() {
  %f = constant @f : (i1) -> () // expected-error {{@f has type () -> ()}}
  return
}
// -----
func.func @f(%g: (i1) -> ()) {
  "func.call_indirect"(%g) : ((i1) -> ()) -> () // expected-error {{the callee has type (i1) -> ()}}
  return
}
