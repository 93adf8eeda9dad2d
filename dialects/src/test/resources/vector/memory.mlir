// PASSES: canonicalize
func.func @f(%a: index, %m: memref<?xf32>) {
  // CHECK: vector.load %arg1[%arg0] {nontemporal = true} : memref<?xf32>, vector<4xf32>
  // CHECK: vector.store %0, %arg1[%arg0] : memref<?xf32>, vector<4xf32>
  %view = memref.cast %m : memref<?xf32> to memref<8xf32>
  %x = vector.load %view[%a] {nontemporal = true} : memref<8xf32>, vector<4xf32>
  vector.store %x, %view[%a] : memref<8xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%a: index, %m: memref<?xf32>) {
  // expected-error @+1 {{holds neither}}
  %x = vector.load %m[%a] : memref<?xf32>, vector<4xi32>
  return
}
// -----
func.func @f(%a: index, %v: vector<4xf32>) {
  %apart = "my.make"() : () -> memref<8xf32, strided<[2]>>
  // expected-error @+1 {{must have stride 1}}
  vector.store %v, %apart[%a] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}
