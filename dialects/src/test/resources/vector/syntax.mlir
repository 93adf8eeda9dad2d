// CHECK: %{{.*}} = vector.reduction <mul>, %{{.*}}, %{{.*}} fastmath<nnan> : vector<4xf32> into f32
// CHECK: %{{.*}} = vector.fma %{{.*}}, %{{.*}}, %{{.*}} : vector<4xf32>
// CHECK: %{{.*}} = vector.outerproduct %{{.*}}, %{{.*}}, %{{.*}} {kind = #vector.kind<maxnumf>} : vector<4xf32>, f32
// CHECK: %{{.*}} = vector.mask %{{.*}} { vector.reduction <add>, %{{.*}} : vector<4xf32> into f32 } : vector<4xi1> -> f32
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %0 = vector.reduction <mul>, %v, %s fastmath<nnan> : vector<4xf32> into f32
  %1 = vector.fma %v, %v, %v : vector<4xf32>
  %2 = vector.outerproduct %v, %s, %v {kind = #vector.kind<maxnumf>} : vector<4xf32>, f32
  %3 = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}
// -----
// CHECK: %{{.*}} = vector.outerproduct %{{.*}}, %{{.*}} {kind = #vector.kind<mul>, note} : vector<4xf32>, vector<4xf32>
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %0 = vector.outerproduct %v, %v {kind = #vector.kind<mul>, note} : vector<4xf32>, vector<4xf32>
  return
}
// -----
// CHECK: iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 :
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}
// -----
// CHECK: %{{.*}} = vector.multi_reduction <xor>, %{{.*}}, %{{.*}} [0] : vector<2x[4]xi32> to vector<[4]xi32>
// CHECK: %{{.*}}, %{{.*}} = vector.scan <add>, %{{.*}}, %{{.*}} {inclusive = false, reduction_dim = 0 : i64} : vector<2x[4]xi32>, vector<[4]xi32>
// CHECK: %{{.*}} = vector.interleave %{{.*}}, %{{.*}} : vector<[4]xi32> -> vector<[8]xi32>
// CHECK: %{{.*}}, %{{.*}} = vector.deinterleave %{{.*}} : vector<[4]xi32> -> vector<[2]xi32>
// CHECK: %{{.*}} = vector.scalable.extract %{{.*}}[2] : vector<2xi32> from vector<[4]xi32>
// CHECK: %{{.*}} = vector.scalable.insert %{{.*}}, %{{.*}}[4] : vector<2xi32> into vector<[4]xi32>
// CHECK: %{{.*}} = vector.transpose %{{.*}}, [1, 0] : vector<2x[4]xi32> to vector<[4]x2xi32>
// CHECK: %{{.*}} = vector.bitcast %{{.*}} : vector<[4]xi32> to vector<[16]xi8>
// CHECK: %{{.*}} = vector.vscale
// CHECK: %{{.*}} = vector.step : vector<[4]xindex>
func.func @f(%v: vector<2x[4]xi32>, %a: vector<[4]xi32>) {
  %0 = vector.multi_reduction <xor>, %v, %a [0] : vector<2x[4]xi32> to vector<[4]xi32>
  %1, %2 = vector.scan <add>, %v, %a {inclusive = false, reduction_dim = 0 : i64} : vector<2x[4]xi32>, vector<[4]xi32>
  %3 = vector.interleave %a, %a : vector<[4]xi32> -> vector<[8]xi32>
  %4, %5 = vector.deinterleave %a : vector<[4]xi32> -> vector<[2]xi32>
  %6 = vector.scalable.extract %a[2] : vector<2xi32> from vector<[4]xi32>
  %7 = vector.scalable.insert %6, %a[4] : vector<2xi32> into vector<[4]xi32>
  %8 = vector.transpose %v, [1, 0] : vector<2x[4]xi32> to vector<[4]x2xi32>
  %9 = vector.bitcast %a : vector<[4]xi32> to vector<[16]xi8>
  %10 = vector.vscale
  %11 = vector.step : vector<[4]xindex>
  return
}
// -----
// CHECK: %{{.*}} = vector.transfer_read %{{.*}}[%{{.*}}], %{{.*}}, %{{.*}} {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
// CHECK: vector.transfer_write %{{.*}}, %{{.*}}[%{{.*}}] : vector<4xf32>, memref<?xf32>
// CHECK: %{{.*}} = vector.maskedload %{{.*}}[%{{.*}}], %{{.*}}, %{{.*}} : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK: %{{.*}} = vector.expandload %{{.*}}[%{{.*}}], %{{.*}}, %{{.*}} : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK: vector.maskedstore %{{.*}}[%{{.*}}], %{{.*}}, %{{.*}} : memref<?xf32>, vector<4xi1>, vector<4xf32>
// CHECK: vector.compressstore %{{.*}}[%{{.*}}], %{{.*}}, %{{.*}} : memref<?xf32>, vector<4xi1>, vector<4xf32>
// CHECK: %{{.*}} = vector.gather %{{.*}}[%{{.*}}] [%{{.*}}], %{{.*}}, %{{.*}} : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK: vector.scatter %{{.*}}[%{{.*}}] [%{{.*}}], %{{.*}}, %{{.*}} {alignment = 8 : i64} : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %s: f32, %x: vector<4xi32>) {
  %0 = vector.transfer_read %b[%i], %s, %m {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
  vector.transfer_write %v, %b[%i] : vector<4xf32>, memref<?xf32>
  %1 = vector.maskedload %b[%i], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %2 = vector.expandload %b[%i], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %b[%i], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %b[%i] [%x], %m, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %b[%i] [%x], %m, %v {alignment = 8 : i64} : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
// CHECK: %{{.*}} = vector.type_cast %{{.*}} : memref<2x4xf32> to memref<2xvector<4xf32>>
func.func @f(%b: memref<2x4xf32>) {
  %0 = vector.type_cast %b : memref<2x4xf32> to memref<2xvector<4xf32>>
  return
}
// -----
// CHECK: %{{.*}} = vector.extract %{{.*}}[1] : vector<1xf32> from vector<4xf32>
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %0 = vector.extract %v[1] : vector<1xf32> from vector<4xf32>
  return
}
// -----
// CHECK: vector.load %arg0[%arg1, %arg1] : memref<4x4xf32, strided<[8, 2]>>, vector<1x1xf32>
func.func @one_element(%b: memref<4x4xf32, strided<[8, 2]>>, %i: index) {
  %0 = vector.load %b[%i, %i] : memref<4x4xf32, strided<[8, 2]>>, vector<1x1xf32>
  return
}
