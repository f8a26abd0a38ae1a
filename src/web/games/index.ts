import { listing as ghostlight } from "./ghostlight/listing.ts";
import { listing as kitbash } from "./kitbash/listing.ts";
import type { Listing } from "./listing.ts";
import { listing as newBusters } from "./new-busters/listing.ts";
import { listing as sadPlace } from "./sad-place/listing.ts";

export const LISTINGS: readonly Listing[] = [sadPlace, kitbash, ghostlight, newBusters];

export function listingOf(id: string): Listing | undefined {
  return LISTINGS.find(({ cover }) => cover.id === id);
}
