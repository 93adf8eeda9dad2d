func.func @f(%x: f32, %v: vector<2xi8>) {
  // CHECK: vector.print %arg0 : f32
  // CHECK-NEXT: vector.print %arg1 : vector<2xi8> punctuation <comma>
  // CHECK-NEXT: vector.print str "done"
  vector.print %x : f32 punctuation <newline>
  vector.print %v : vector<2xi8> punctuation <comma>
  vector.print str "done"
  return
}
// -----
func.func @f(%m: memref<f32>) {
  vector.print %m : memref<f32> // expected-error {{it prints numbers and vectors}}
  return
}
// -----
func.func @f(%x: f32) {
  vector.print %x : f32 str "x" // expected-error {{neither a value nor punctuation}}
  return
}
