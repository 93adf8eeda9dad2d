func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{xor cannot combine values of type f32}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}
// -----
func.func @f(%v: vector<2x2xf32>) {
  // expected-error @+1 {{rank 0 or 1}}
  %0 = vector.reduction <add>, %v : vector<2x2xf32> into f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{has no dimension 1}}
  %0 = vector.multi_reduction <add>, %v, %s [1] : vector<4xf32> to f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{the reduction has type f32}}
  %0 = vector.multi_reduction <add>, %v, %v [0] : vector<4xf32> to vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{the initial value}}
  %0:2 = vector.scan <add>, %v, %v {inclusive = true, reduction_dim = 0} : vector<4xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{needs a reduction loop}}
  %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["parallel"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{an iterator type is}}
  %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["window"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>, %w: vector<3xf32>) {
  // expected-error @+1 {{the sizes 4 and 3}}
  %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %v, %w, %s : vector<4xf32>, vector<3xf32> into f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>, %w: vector<[4]xf32>) {
  // expected-error @+1 {{the second must be too}}
  %0 = vector.outerproduct %w, %v : vector<[4]xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{cannot be broadcast}}
  %0 = vector.broadcast %v : vector<4xf32> to vector<2x[4]xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{there is no row 8}}
  %0 = vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{last size is even}}
  %0:2 = vector.deinterleave %v : vector<3xf32> -> vector<1xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{has 3 elements, not 2}}
  %0 = vector.from_elements %s, %s : vector<3xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{not a permutation}}
  %0 = vector.transpose %v, [1] : vector<4xf32> to vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{equally many bits}}
  %0 = vector.bitcast %v : vector<4xf32> to vector<4xf16>
  return
}
// -----
func.func @f(%v: vector<[4]xf32>) {
  // expected-error @+1 {{not a multiple}}
  %0 = vector.scalable.extract %v[1] : vector<2xf32> from vector<[4]xf32>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{a vector of indices}}
  %0 = vector.step : vector<4xi32>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{all or none}}
  %0 = vector.constant_mask [2] : vector<[4]xi1>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{if one size is 0}}
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}
// -----
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>) {
  // expected-error @+1 {{needs 2 size(s)}}
  %0 = vector.create_mask %i : vector<2x2xi1>
  return
}
// -----
func.func @f(%b: memref<2x4xf32>) {
  // expected-error @+1 {{in the same shape}}
  %0 = vector.type_cast %b : memref<2x4xf32> to memref<vector<8xf32>>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{vector.fma cannot be masked}}
  %0 = vector.mask %m { vector.fma %v, %v, %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>, %n: vector<2xi1>) {
  // expected-error @+1 {{takes a mask of type}}
  %0 = vector.mask %n { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  // expected-error @+1 {{takes no passthru}}
  %0 = vector.mask %m, %s { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>) {
  // expected-error @+1 {{needs a permutation_map}}
  %0 = vector.transfer_read %b[%i], %s : memref<?xf32>, vector<2x2xf32>
  return
}
// -----
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>) {
  // expected-error @+1 {{in_bounds needs 1}}
  %0 = vector.transfer_read %b[%i], %s {in_bounds = [true, true]} : memref<?xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>) {
  // expected-error @+1 {{cannot have a broadcast}}
  vector.transfer_write %v, %b[%i] {permutation_map = affine_map<(d0) -> (0)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>) {
  // expected-error @+1 {{takes 1 index(es), not 0}}
  vector.maskedstore %b[], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>, %y: vector<2xi32>) {
  // expected-error @+1 {{the same shape}}
  %0 = vector.gather %b[%i] [%y], %m, %v : memref<?xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
