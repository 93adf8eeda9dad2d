func.func @f(%m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %x = arith.muli %i, %i : index
    // expected-error @+1 {{not a valid dimension}}
    %e = affine.load %m[%x] : memref<?xf32>
  }
  return
}
// -----
func.func @f(%m: memref<?xf32>, %f: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{not a valid symbol}}
    affine.store %f, %m[symbol(%i)] : memref<?xf32>
  }
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %buffer = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %buffer, %zero : memref<?xf32>
    // expected-error @+1 {{not a valid symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{cannot be used as a symbol}}
    %x = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{not a valid symbol}}
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%i] {}
  }
  return
}
// -----
func.func @f(%a: index, %tag: memref<1xi32>) {
  affine.for %i = 0 to 4 {
    %x = "my.make"() : () -> index
    // expected-error @+1 {{not a valid dimension}}
    affine.dma_wait %tag[%x], %a : memref<1xi32>
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{must have one result}}
  %x = affine.apply affine_map<() -> (1, 2)>()
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @+1 {{expected 1 dimension(s) and 0 symbol(s)}}
  %x = affine.apply affine_map<(d0) -> (d0)>()[%a]
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{at least one result}}
  %x = affine.min affine_map<() -> ()>()
  return
}
// -----
func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{takes 1 subscript(s), not 2}}
  %e = affine.load %m[0, 0] : memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{does not hold elements of type f64}}
  %e = affine.vector_load %m[0] : memref<?xf32>, vector<2xf64>
  return
}
// -----
func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{from 0 to 3}}
  affine.prefetch %m[0], read, locality<4>, data : memref<?xf32>
  return
}
// -----
func.func @f(%a: index, %m: memref<?xf32>, %tag: memref<1xi32>) {
  // expected-error @+1 {{a stride and the elements per stride}}
  affine.dma_start %m[0], %m[0], %tag[0], %a, %a : memref<?xf32>, memref<?xf32>, memref<1xi32>
  return
}
// -----
func.func @f(%tag: memref<1xi32>) {
  // expected-error @+1 {{too few operands}}
  "affine.dma_wait"(%tag) {tag_map = affine_map<() -> (0)>} : (memref<1xi32>) -> ()
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{needs 'min' before it}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{cannot be negative}}
  affine.for %i = 0 to 4 step -1 {}
  return
}
// -----
func.func @f(%f: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{it yields [f32]}}
    affine.yield %f : f32
  }
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @+1 {{needs an else region}}
  %r = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %f : f32
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{2 lower bound(s)}}
  affine.parallel (%i) = (0, 0) to (4) {}
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @+1 {{cannot reduce values of type f32}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %f : f32
  }
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @+1 {{must be positive}}
  %d:2 = affine.delinearize_index %a into (0) : index, index
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @+1 {{as many indices or one more}}
  %l = affine.linearize_index [%a] by (2, 2) : index
  return
}
