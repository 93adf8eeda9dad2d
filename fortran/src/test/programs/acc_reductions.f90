! OpenACC reductions with every operator, on scalars, arrays, sections and allocatables.
program acc_reductions
  implicit none
  integer, parameter :: n = 20000
  integer :: i, j, total, top, low, both, either, odd, bins(0:9), part(10), row, rows(50)
  integer(8) :: product
  real(8) :: sum, peak, dip
  complex(8) :: z
  logical :: every, some, same, differs
  integer, allocatable :: counts(:, :)
  total = 5; top = -huge(1); low = huge(1); both = -1; either = 0; odd = 0; product = 3
  sum = 0.5d0; peak = -1d9; dip = 1d9; z = (1, 1)
  every = .true.; some = .false.; same = .true.; differs = .false.
  !$acc parallel loop reduction(+:total, sum, z) reduction(*:product) reduction(max:top, peak) reduction(min:low, dip) &
  !$acc reduction(iand:both) reduction(ior:either) reduction(ieor:odd)
  do i = 1, n
    total = total + i
    sum = sum + i * 0.25d0
    z = z + cmplx(i, -1, 8)
    if (mod(i, 1000) == 0) product = product * 2
    top = max(top, -5 - mod(i * 7, 1001))
    peak = max(peak, -2d0 - i)
    low = min(low, 7 + mod(i * 7, 1001))
    dip = min(dip, 3d0 + i)
    both = iand(both, ior(i, 65600))
    either = ior(either, i)
    odd = ieor(odd, i * 3)
  end do
  print *, total, sum, z, product
  print *, top, peak, low, dip, both, either, odd
  !$acc parallel loop reduction(.and.:every) reduction(.or.:some) reduction(.eqv.:same) reduction(.neqv.:differs)
  do i = 1, n
    every = every .and. i > 0
    some = some .or. i == 15000
    same = same .eqv. i /= 77
    differs = differs .neqv. i > 3
  end do
  print *, every, some, same, differs

  bins = 1; part = 7
  allocate(counts(-1:1, 2))
  counts = 100
  !$acc parallel loop reduction(+:bins, part(3:5))
  do i = 1, n
    bins(mod(i * i, 10)) = bins(mod(i * i, 10)) + 1
    part(3 + mod(i, 3)) = part(3 + mod(i, 3)) + i
  end do
  !$acc parallel loop reduction(+:counts)
  do i = 1, n
    counts(mod(i, 3) - 1, mod(i, 2) + 1) = counts(mod(i, 3) - 1, mod(i, 2) + 1) + 1
  end do
  print *, bins
  print *, part
  print *, counts

  total = 1
  !$acc parallel reduction(+:total)
  !$acc loop gang private(row)
  do j = 1, 50
    row = 0
    !$acc loop vector reduction(+:row)
    do i = 1, n
      row = row + mod(i, j)
    end do
    rows(j) = row
    total = total + row
  end do
  !$acc end parallel
  print *, total, rows(50)
  call accumulate(rows(1:50:7), 8)
  print *, rows(1:8)
contains
  subroutine accumulate(a, m)
    integer :: a(:), m, k, own(m)
    own = 2
    !$acc parallel loop reduction(+:a, own)
    do k = 1, n
      a(mod(k, m) + 1) = a(mod(k, m) + 1) + 1
      own(mod(k, 3) + 1) = own(mod(k, 3) + 1) + 1
    end do
    print *, own
  end subroutine
end program
